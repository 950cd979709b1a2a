//! Count with a hash map, then bucket sort. No count exceeds n, so a count can be an index. Fill
//! the buckets from the newest loan back, which settles the ties, and read them from the top.
//!
//! O(n) time and memory.

use std::collections::HashMap;

fn solve(loans: &[u32], stands: usize) -> Vec<u32> {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    for &title in loans {
        *counts.entry(title).or_default() += 1;
    }
    // `buckets[count]` has the titles that were lent `count` times, the most recent first.
    let mut buckets = vec![Vec::new(); loans.len() + 1];
    for &title in loans.iter().rev() {
        if let Some(count) = counts.remove(&title) {
            buckets[count].push(title);
        }
    }
    buckets.into_iter().rev().flatten().take(stands).collect()
}

fn main() {
    window_display::run(solve);
}
