//! A sliding window that never shrinks. A run costs its length minus its commonest artist's count.
//! Once the budget is used up, a longer run needs a higher count than any so far. So that record
//! count never has to be lowered: where the window cannot grow, it just moves on.
//!
//! O(n + a) time and O(a) memory, for a possible artists.

use artist_special::Special;

const ARTISTS: usize = 100_000;

fn solve(artists: &[usize], budget: usize) -> Special {
    let mut count = vec![0; ARTISTS];
    // The highest count that any window has had.
    let mut record = 0;
    let mut start = 0;
    let mut best = Special { start: 0, length: 0 };
    for (end, &artist) in artists.iter().enumerate() {
        count[artist] += 1;
        record = record.max(count[artist]);
        let length = end + 1 - start;
        if length <= record + budget {
            best = Special { start, length };
        } else {
            count[artists[start]] -= 1;
            start += 1;
        }
    }
    best
}

fn main() {
    artist_special::run(solve);
}
