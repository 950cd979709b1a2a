//! Prefix sums, counted in a hash map. The sum of a run is the running total at its end, less the
//! total before its start. So as many runs end at an entry as there were earlier totals of `total -
//! gap`: count totals as they pass.
//!
//! O(n) expected time; O(n) memory.

use std::collections::HashMap;

fn solve(amounts: &[i64], gap: i64) -> u64 {
    // The total before the first entry counts too: a run may start there.
    let mut times_seen = HashMap::from([(0, 1)]);
    let mut total = 0;
    let mut runs = 0;

    for &amount in amounts {
        total += amount;
        runs += times_seen.get(&(total - gap)).unwrap_or(&0);
        // After the lookup, so that a gap of 0 counts no empty run.
        *times_seen.entry(total).or_insert(0) += 1;
    }
    runs
}

fn main() {
    till_roll::run(solve);
}
