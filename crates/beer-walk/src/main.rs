//! Refilling never hurts, so every part of the walk starts with a full box, and the walker can go
//! between any two places at most 1000 m apart. That is a graph: search it breadth-first from home.
//!
//! O(n²) time, not O(n), as every pair of places is a possible edge; O(n) memory.

use std::collections::VecDeque;

use beer_walk::{Point, BOTTLES, METRES_PER_BOTTLE};

const LONGEST_LEG: u32 = BOTTLES * METRES_PER_BOTTLE;

fn solve(home: Point, stores: &[Point], festival: Point) -> bool {
    let mut seen = vec![false; stores.len()];
    let mut queue = VecDeque::from([home]);

    while let Some(here) = queue.pop_front() {
        if here.distance_to(festival) <= LONGEST_LEG {
            return true;
        }
        for (index, &store) in stores.iter().enumerate() {
            if !seen[index] && here.distance_to(store) <= LONGEST_LEG {
                // Marked on the way into the queue, so that no store is queued twice.
                seen[index] = true;
                queue.push_back(store);
            }
        }
    }
    false
}

fn main() {
    beer_walk::run(solve);
}
