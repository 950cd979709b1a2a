//! Slide nothing. Each pin and each cell of the lock meet in just one placing for each turn, so let
//! every such pair report to its placing.
//!
//! O(rc · ab · log(rc + ab)) time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kit::Grid;
use pin_plate::Fit;

fn solve(lock: &Grid<u32>, key: &Grid<u32>) -> Option<Fit> {
    let mut seated = BTreeMap::new();
    let mut jammed = BTreeSet::new();
    for pin in key.cells().filter(|&cell| key[cell] > 0) {
        let (above, before) = pin;
        let (below, after) = (key.rows() - 1 - above, key.columns() - 1 - before);
        let places = [(above, before), (before, below), (below, after), (after, above)];
        for (turns, place) in places.into_iter().enumerate() {
            for hole in lock.cells() {
                let (row, column) =
                    (hole.0 as i32 - place.0 as i32, hole.1 as i32 - place.1 as i32);
                if key[pin] > lock[hole] {
                    jammed.insert((turns, row, column));
                } else if key[pin] == lock[hole] {
                    *seated.entry((turns, row, column)).or_insert(0) += 1;
                }
            }
        }
    }
    seated.retain(|placing, _| !jammed.contains(placing));
    let best = seated.into_iter().min_by_key(|&(placing, seated)| (Reverse(seated), placing));
    best.map(|((turns, row, column), seated)| Fit { seated, turns, row, column })
}

fn main() {
    pin_plate::run(solve);
}
