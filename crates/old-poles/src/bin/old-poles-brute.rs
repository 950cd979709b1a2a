//! Take down each pole first, and go on in the same way: every order.
//!
//! O(n! × n) time, O(n²) memory.

use old_poles::Pole;

fn solve(length: u64, poles: &[Pole]) -> u64 {
    let total_from = |first: usize| {
        let west = poles[..first].last().map_or(0, |pole| pole.position);
        let east = poles.get(first + 1).map_or(length, |pole| pole.position);
        let others = [&poles[..first], &poles[first + 1..]].concat();
        poles[first].rate * (east - west) + solve(length, &others)
    };
    (0..poles.len()).map(total_from).min().unwrap_or(0)
}

fn main() {
    old_poles::run(solve);
}
