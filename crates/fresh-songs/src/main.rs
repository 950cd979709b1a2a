//! A sliding window with no repeat in it. A map holds the last index of each song. When the new
//! song is already in the window, `left` jumps past that earlier copy. It never moves back.
//!
//! O(n) expected time; O(n) memory.

use std::collections::HashMap;

fn solve(songs: &[u32]) -> usize {
    let mut last_index = HashMap::new();
    let mut left = 0;
    let mut best = 0;

    for (right, &song) in songs.iter().enumerate() {
        if let Some(&previous) = last_index.get(&song) {
            // The earlier copy may be before the window.
            left = left.max(previous + 1);
        }
        last_index.insert(song, right);
        best = best.max(right + 1 - left);
    }
    best
}

fn main() {
    fresh_songs::run(solve);
}
