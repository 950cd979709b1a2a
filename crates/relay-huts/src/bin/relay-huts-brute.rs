//! From each first hut, follow every different signal that the settings can make.
//!
//! O(n² × s log s) time for s different signals, O(s) memory.

use std::collections::BTreeSet;

fn solve(huts: &[[i32; 2]]) -> i64 {
    let mut best = i64::MIN;
    for first in 0..huts.len() {
        let mut signals = BTreeSet::from([1]);
        for gains in &huts[first..] {
            let pass = |signal: i64| gains.map(|gain| signal * i64::from(gain));
            signals = signals.into_iter().flat_map(pass).collect();
            best = signals.iter().copied().fold(best, i64::max);
        }
    }
    best
}

fn main() {
    relay_huts::run(solve);
}
