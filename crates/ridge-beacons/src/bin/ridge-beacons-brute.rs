//! Work back from the last beacon: each needs one flash more than the best within its range.
//!
//! O(n²) time, O(n) memory.

fn solve(ranges: &[usize]) -> Option<usize> {
    let last = ranges.len() - 1;
    let mut fewest = vec![None; ranges.len()];
    fewest[last] = Some(0);
    for beacon in (0..last).rev() {
        let in_range = &fewest[beacon + 1..=last.min(beacon + ranges[beacon])];
        fewest[beacon] = in_range.iter().flatten().min().map(|flashes| flashes + 1);
    }
    fewest[0]
}

fn main() {
    ridge_beacons::run(solve);
}
