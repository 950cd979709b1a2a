//! Dynamic programming from the end. After a reading, try as the next one every minute at which
//! somebody starts or stops, so long as it leaves nobody out in between.
//!
//! O(n²) time, O(n) memory.

use std::cmp::Reverse;

use radio_notice::Listener;

fn solve(listeners: Vec<Listener>) -> Vec<u32> {
    // `None` comes before every minute, and stands for no reading yet.
    let ends = listeners.iter().flat_map(|listener| [listener.first, listener.last]);
    let mut minutes: Vec<Option<u32>> = ends.map(Some).chain([None]).collect();
    minutes.sort_unstable();
    minutes.dedup();
    let mut still_needed = vec![0; minutes.len()];
    let mut next = vec![None; minutes.len()];
    for now in (0..minutes.len()).rev() {
        let to_come = listeners.iter().filter(|listener| Some(listener.first) > minutes[now]);
        let deadline = to_come.map(|listener| listener.last).min();
        let allowed = (now + 1..minutes.len()).filter(|&later| minutes[later] <= deadline);
        next[now] = allowed.min_by_key(|&later| (still_needed[later], Reverse(later)));
        still_needed[now] = next[now].map_or(0, |later| still_needed[later] + 1);
    }
    std::iter::successors(next[0], |&now| next[now]).filter_map(|now| minutes[now]).collect()
}

fn main() {
    radio_notice::run(solve);
}
