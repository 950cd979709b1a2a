//! A leg can be walked either way, so the places fall into groups that reach each other. Join
//! every two places that are one leg apart, and see whether home is in the festival's group.
//!
//! O(n² α(n)) time, where α grows so slowly that it is as good as constant; O(n) memory.

use beer_walk::{Point, BOTTLES, METRES_PER_BOTTLE};
use kit::UnionFind;

const LONGEST_LEG: u32 = BOTTLES * METRES_PER_BOTTLE;

fn solve(home: Point, stores: &[Point], festival: Point) -> bool {
    let places = [&[home], stores, &[festival]].concat();
    let count = places.len();

    let mut groups = UnionFind::new(count);
    for from in 0..count {
        for to in from + 1..count {
            if places[from].distance_to(places[to]) <= LONGEST_LEG {
                groups.union(from, to);
            }
        }
    }
    groups.find(0) == groups.find(count - 1)
}

fn main() {
    beer_walk::run(solve);
}
