//! Start from the pairs of places that one leg joins, then allow each place in turn as a stop
//! on the way. That settles every pair, though only one was asked about, and costs accordingly.
//!
//! O(n³) time, O(n²) memory.

use beer_walk::{Point, BOTTLES, METRES_PER_BOTTLE};
use kit::Grid;

const LONGEST_LEG: u32 = BOTTLES * METRES_PER_BOTTLE;

fn solve(home: Point, stores: &[Point], festival: Point) -> bool {
    let places = [&[home], stores, &[festival]].concat();
    let count = places.len();

    let mut reaches = Grid::new(count, count, vec![false; count * count]);
    for (from, to) in reaches.cells() {
        reaches[(from, to)] = places[from].distance_to(places[to]) <= LONGEST_LEG;
    }

    // `via` must be outermost: each round builds on all routes through the stops before it.
    for via in 0..count {
        for from in 0..count {
            for to in 0..count {
                reaches[(from, to)] |= reaches[(from, via)] && reaches[(via, to)];
            }
        }
    }
    reaches[(0, count - 1)]
}

fn main() {
    beer_walk::run(solve);
}
