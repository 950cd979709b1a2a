//! A sliding window of fixed width, with a count for each colour. A step lets one bead in and one
//! out, so only two counts change, and the number of beads to buy can be kept up to date with them.
//!
//! O(n + c) time and O(c) memory, for c possible colours.

const COLOURS: usize = 100_000;

fn solve(strand: &[usize], design: &[usize], allowance: usize) -> Vec<usize> {
    let width = design.len();
    // The design's count of each colour minus the window's. Below 0, the window has some to spare.
    let mut lacking = vec![0i32; COLOURS];
    for &colour in design {
        lacking[colour] += 1;
    }
    let mut to_buy = width;
    let mut starts = Vec::new();
    for (end, &entering) in strand.iter().enumerate() {
        if lacking[entering] > 0 {
            to_buy -= 1;
        }
        lacking[entering] -= 1;
        if end >= width {
            let leaving = strand[end - width];
            lacking[leaving] += 1;
            if lacking[leaving] > 0 {
                to_buy += 1;
            }
        }
        if end + 1 >= width && to_buy <= allowance {
            starts.push(end + 1 - width);
        }
    }
    starts
}

fn main() {
    bracelet_beads::run(solve);
}
