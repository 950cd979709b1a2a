//! Any route will do, not only the shortest, so a depth-first search serves as well as a
//! breadth-first one, and the call stack takes the place of the queue.
//!
//! O(n²) time; O(n) memory, with the recursion up to n deep.

use beer_walk::{Point, BOTTLES, METRES_PER_BOTTLE};

const LONGEST_LEG: u32 = BOTTLES * METRES_PER_BOTTLE;

fn solve(home: Point, stores: &[Point], festival: Point) -> bool {
    reaches(home, festival, stores, &mut vec![false; stores.len()])
}

/// Whether a full crate gets from `here` to the festival, by way of stores not yet `seen`.
fn reaches(here: Point, festival: Point, stores: &[Point], seen: &mut [bool]) -> bool {
    if here.distance_to(festival) <= LONGEST_LEG {
        return true;
    }
    for (index, &store) in stores.iter().enumerate() {
        if !seen[index] && here.distance_to(store) <= LONGEST_LEG {
            // Never unmarked: a store that led nowhere once would lead nowhere again.
            seen[index] = true;
            if reaches(store, festival, stores, seen) {
                return true;
            }
        }
    }
    false
}

fn main() {
    beer_walk::run(solve);
}
