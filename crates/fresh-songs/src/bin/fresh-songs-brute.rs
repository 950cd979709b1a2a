//! From every start, collect songs in a new set until one repeats.
//!
//! O(n²) expected time; O(n) memory.

use std::collections::HashSet;

fn solve(songs: &[u32]) -> usize {
    let length_from = |start: usize| {
        let mut heard = HashSet::new();
        songs[start..].iter().take_while(|&&song| heard.insert(song)).count()
    };
    (0..songs.len()).map(length_from).max().unwrap_or(0)
}

fn main() {
    fresh_songs::run(solve);
}
