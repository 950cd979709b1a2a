//! Dynamic programming: after each character, list every possible number of open brackets.
//!
//! O(n²) time; O(n) memory.

use std::collections::BTreeSet;

fn solve(line: &str) -> bool {
    let mut counts = BTreeSet::from([0u32]);
    for mark in line.chars() {
        let changes: &[i32] = match mark {
            '(' => &[1],
            ')' => &[-1],
            _ => &[-1, 0, 1],
        };
        counts = changes
            .iter()
            .flat_map(|&change| {
                counts.iter().filter_map(move |open| open.checked_add_signed(change))
            })
            .collect();
    }
    counts.contains(&0)
}

fn main() {
    wet_homework::run(solve);
}
