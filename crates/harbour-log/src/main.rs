//! Prefix xor of bitmasks. One bit for each boat says whether it has passed an odd number of times
//! so far. Keep that mask for every point in the log: two masks differ in just the boats that
//! changed sides in between.
//!
//! O(n + q) time, O(n) memory.

use std::ops::Range;

fn solve(log: &[u8], questions: &[Range<usize>]) -> Vec<u32> {
    // `sides[i]` is the mask after the first i letters.
    let mut sides = vec![0u32; log.len() + 1];
    for (index, boat) in log.iter().enumerate() {
        sides[index + 1] = sides[index] ^ (1 << (boat - b'a'));
    }
    questions.iter().map(|asked| (sides[asked.start] ^ sides[asked.end]).count_ones()).collect()
}

fn main() {
    harbour_log::run(solve);
}
