//! From each start, count again and go on until the run costs too much.
//!
//! O(n²) time, O(a) memory for a possible artists.

use artist_special::Special;

fn solve(artists: &[usize], budget: usize) -> Special {
    let kinds = artists.iter().max().map_or(0, |last| last + 1);
    let mut best = Special { start: 0, length: 0 };
    for start in 0..artists.len() {
        let mut count = vec![0; kinds];
        let mut commonest = 0;
        for (length, &artist) in (1..).zip(&artists[start..]) {
            count[artist] += 1;
            commonest = commonest.max(count[artist]);
            if length - commonest > budget {
                break;
            }
            if length > best.length {
                best = Special { start, length };
            }
        }
    }
    best
}

fn main() {
    artist_special::run(solve);
}
