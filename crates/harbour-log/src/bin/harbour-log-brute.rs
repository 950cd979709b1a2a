//! Count each boat's entries again for every question.
//!
//! O(n · q) time.

use std::ops::Range;

fn solve(log: &[u8], questions: &[Range<usize>]) -> Vec<u32> {
    questions.iter().map(|asked| changed_sides(&log[asked.clone()])).collect()
}

fn changed_sides(entries: &[u8]) -> u32 {
    let mut passes = [0; 26];
    for boat in entries {
        passes[usize::from(boat - b'a')] += 1;
    }
    passes.iter().map(|count| count % 2).sum()
}

fn main() {
    harbour_log::run(solve);
}
