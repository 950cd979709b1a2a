//! Tally the titles in a plain list, and search it for the best one that is left, stand by stand.
//!
//! O(n² + n k) time, O(n) memory.

fn solve(loans: &[u32], stands: usize) -> Vec<u32> {
    // Each is a count, the place of the latest loan, and a title.
    let mut tallies: Vec<(usize, usize, u32)> = Vec::new();
    for (place, &title) in loans.iter().enumerate() {
        match tallies.iter_mut().find(|tally| tally.2 == title) {
            Some(tally) => *tally = (tally.0 + 1, place, title),
            None => tallies.push((1, place, title)),
        }
    }
    let mut display = Vec::new();
    while display.len() < stands {
        let Some(best) = (0..tallies.len()).max_by_key(|&index| tallies[index]) else { break };
        display.push(tallies.swap_remove(best).2);
    }
    display
}

fn main() {
    window_display::run(solve);
}
