//! Greedy, earliest end first. The listener who leaves first must hear a reading by their last
//! minute, and one at that very minute reaches all whom an earlier one would. Repeat with the rest.
//!
//! O(n log n) time, O(n) memory.

use radio_notice::Listener;

fn solve(mut listeners: Vec<Listener>) -> Vec<u32> {
    listeners.sort_unstable_by_key(|listener| listener.last);
    let mut readings = Vec::new();
    for listener in listeners {
        let has_heard = readings.last().is_some_and(|&latest| latest >= listener.first);
        if !has_heard {
            readings.push(listener.last);
        }
    }
    readings
}

fn main() {
    radio_notice::run(solve);
}
