//! Allow one more trip at a time, and try every sack as the first of the last trip.
//!
//! O(k·n²) time; O(n) memory.

fn solve(sacks: &[u64], most_trips: usize) -> u64 {
    // `capacity[moved]` is the least that moves the first `moved` sacks in the trips so far.
    let mut capacity = vec![u64::MAX; sacks.len() + 1];
    capacity[0] = 0;

    for _ in 0..most_trips {
        let before = capacity.clone();
        for (moved, least) in capacity.iter_mut().enumerate() {
            let mut load = 0;
            for first in (0..moved).rev() {
                load += sacks[first];
                *least = before[first].max(load).min(*least);
            }
        }
    }
    capacity[sacks.len()]
}

fn main() {
    flour_trolley::run(solve);
}
