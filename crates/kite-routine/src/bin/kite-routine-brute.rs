//! Try every length, shortest first, and every start, with scores from prefix sums.
//!
//! O(n²) time, O(n) memory.

use kite_routine::Routine;

fn solve(marks: &[i64]) -> Routine {
    let mut prefix = vec![0];
    for (index, mark) in marks.iter().enumerate() {
        prefix.push(prefix[index] + mark);
    }
    let mut best = Routine { score: i64::MIN, figures: 0 };
    for figures in 1..=marks.len() {
        for start in 0..=marks.len() - figures {
            let score = prefix[start + figures] - prefix[start];
            if score > best.score {
                best = Routine { score, figures };
            }
        }
    }
    best
}

fn main() {
    kite_routine::run(solve);
}
