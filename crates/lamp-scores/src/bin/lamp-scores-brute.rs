//! Keep a set of the powers of two in the total. Put in the lit lamps one at a time, and whenever
//! a power is there already, replace the two with the next power.
//!
//! O((n + m) log(n + m)) time; O(n + m) memory.

use std::collections::BTreeSet;

fn solve(first: &str, second: &str) -> String {
    let mut lit = BTreeSet::new();
    for score in [first, second] {
        for (index, _) in score.match_indices('1') {
            let mut power = score.len() - 1 - index;
            while lit.remove(&power) {
                power += 1;
            }
            lit.insert(power);
        }
    }
    let highest = lit.last().copied().unwrap_or(0);
    (0..=highest).rev().map(|power| if lit.contains(&power) { '1' } else { '0' }).collect()
}

fn main() {
    lamp_scores::run(solve);
}
