//! Greedy, by the furthest reach: a breadth-first search with no queue. The beacons within some
//! number of flashes form a prefix of the ridge, and one more flash extends it to the furthest that
//! any of them reaches. Count a flash on leaving each prefix.
//!
//! O(n) time, O(1) extra memory.

fn solve(ranges: &[usize]) -> Option<usize> {
    let mut flashes = 0;
    // The last beacon within `flashes` flashes, and the last known to be within one more.
    let mut reached = 0;
    let mut furthest = 0;
    for (beacon, &range) in ranges.iter().enumerate() {
        if beacon > furthest {
            return None;
        }
        if beacon > reached {
            flashes += 1;
            reached = furthest;
        }
        furthest = furthest.max(beacon + range);
    }
    Some(flashes)
}

fn main() {
    ridge_beacons::run(solve);
}
