//! Swap the flags into all n! orders, and let a sorted set drop the repeats.
//!
//! O(n! · n log s) time and O(s · n) memory for s signals.

use std::collections::BTreeSet;

fn solve(flags: &str) -> Vec<String> {
    let mut flags: Vec<char> = flags.chars().collect();
    let mut signals = BTreeSet::new();
    shuffle_from(0, &mut flags, &mut signals);
    signals.into_iter().collect()
}

fn shuffle_from(place: usize, flags: &mut [char], signals: &mut BTreeSet<String>) {
    if place == flags.len() {
        signals.insert(flags.iter().collect());
    }
    for other in place..flags.len() {
        flags.swap(place, other);
        shuffle_from(place + 1, flags, signals);
        flags.swap(place, other);
    }
}

fn main() {
    signal_hoists::run(solve);
}
