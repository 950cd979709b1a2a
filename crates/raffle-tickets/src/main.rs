//! Keep a hash set of the numbers seen so far. A number is a repeat exactly when it is in the set
//! already, so one lookup replaces a search of all the earlier tickets.
//!
//! O(n) expected time; O(n) memory.

use std::collections::HashSet;

fn solve(tickets: &[u64]) -> bool {
    let mut seen = HashSet::new();
    for &number in tickets {
        // `insert` returns false if the number was there already.
        if !seen.insert(number) {
            return true;
        }
    }
    false
}

fn main() {
    raffle_tickets::run(solve);
}
