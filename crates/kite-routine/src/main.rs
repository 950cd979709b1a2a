//! Kadane's algorithm. The best routine that ends at a figure either starts there, or extends the
//! best that ends at the figure before. Extend only a positive score: zero adds length for nothing.
//!
//! O(n) time, O(1) memory.

use kite_routine::Routine;

fn solve(marks: &[i64]) -> Routine {
    let mut best = Routine { score: marks[0], figures: 1 };
    let (mut score, mut figures) = (0, 0);
    for &mark in marks {
        if score <= 0 {
            (score, figures) = (0, 0);
        }
        score += mark;
        figures += 1;
        if score > best.score || (score == best.score && figures < best.figures) {
            best = Routine { score, figures };
        }
    }
    best
}

fn main() {
    kite_routine::run(solve);
}
