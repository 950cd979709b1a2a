//! A hash set, walked only from the starts of runs. A length starts a run if the length one step
//! longer is missing. Every length lies in one run, so all the walks together meet it once.
//!
//! O(n) time and memory.

use std::collections::HashSet;

use graded_slates::Roof;

fn solve(lengths: &[i32], step: i32) -> Roof {
    let in_stock: HashSet<i32> = lengths.iter().copied().collect();
    let mut best = Roof { bottom: 0, courses: 0 };
    // Over the set, not the list: a start that comes many times is walked once.
    for &bottom in &in_stock {
        if in_stock.contains(&(bottom + step)) {
            continue;
        }
        let (mut courses, mut next) = (0, bottom);
        while in_stock.contains(&next) {
            courses += 1;
            next -= step;
        }
        if (courses, bottom) > (best.courses, best.bottom) {
            best = Roof { bottom, courses };
        }
    }
    best
}

fn main() {
    graded_slates::run(solve);
}
