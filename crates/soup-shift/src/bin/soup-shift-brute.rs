//! From every start, take orders with fresh pots until one does not fit.
//!
//! O(n²) expected time; O(k) memory.

use std::collections::HashSet;

fn solve(orders: &[u32], pots: usize) -> usize {
    let mut longest = 0;
    for start in 0..orders.len() {
        let mut soups = HashSet::new();
        for (served, &soup) in orders[start..].iter().enumerate() {
            soups.insert(soup);
            if soups.len() <= pots {
                longest = longest.max(served + 1);
            } else {
                break;
            }
        }
    }
    longest
}

fn main() {
    soup_shift::run(solve);
}
