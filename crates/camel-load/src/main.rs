//! Of the bales chosen so far only the total weight limits what can follow. So keep the best
//! price for every amount of room, and let each bale in turn improve on it. This is dynamic
//! programming for the 0/1 knapsack.
//!
//! O(n c) time and O(c) memory, for a capacity of c.

use camel_load::Bale;

fn solve(bales: &[Bale], capacity: usize) -> u64 {
    // `best[room]` is the most that the bales so far can fetch, within a weight of `room`.
    let mut best = vec![0; capacity + 1];
    for bale in bales {
        // Downwards, so that the entry we build on does not hold this bale already.
        for room in (bale.weight..=capacity).rev() {
            best[room] = best[room].max(best[room - bale.weight] + bale.price);
        }
    }
    best[capacity]
}

fn main() {
    camel_load::run(solve);
}
