//! A sliding window. A longer shift never needs fewer pots, so as its end moves on, its start never
//! has to move back. Count the shift's orders of each soup, to know when a pot comes free.
//!
//! O(n) expected time, as each order enters once and leaves at most once; O(k) memory.

use std::collections::HashMap;

fn solve(orders: &[u32], pots: usize) -> usize {
    let mut portions: HashMap<u32, usize> = HashMap::new();
    let mut start = 0;
    let mut longest = 0;

    for (end, &soup) in orders.iter().enumerate() {
        *portions.entry(soup).or_default() += 1;
        while portions.len() > pots {
            let dropped = orders[start];
            let left = portions.get_mut(&dropped).expect("every order in the shift is counted");
            *left -= 1;
            if *left == 0 {
                // The map's length stands for the pots in use, so no count of 0 may stay.
                portions.remove(&dropped);
            }
            start += 1;
        }
        longest = longest.max(end - start + 1);
    }
    longest
}

fn main() {
    soup_shift::run(solve);
}
