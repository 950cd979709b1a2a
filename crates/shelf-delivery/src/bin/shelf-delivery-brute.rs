//! Count the copies of each title in an ordered map, and fill the shelf again.
//!
//! O((n + m) log (n + m)) time, O(n + m) memory.

use std::collections::BTreeMap;

fn solve(shelf: &mut [u32], delivery: &[u32], most_copies: usize) {
    let mut copies: BTreeMap<u32, usize> = BTreeMap::new();
    for &title in shelf.iter().chain(delivery).filter(|&&title| title != 0) {
        *copies.entry(title).or_default() += 1;
    }
    let mut books = copies
        .into_iter()
        .flat_map(|(title, count)| std::iter::repeat_n(title, count.min(most_copies)));
    shelf.fill_with(|| books.next().unwrap_or(0));
}

fn main() {
    shelf_delivery::run(solve);
}
