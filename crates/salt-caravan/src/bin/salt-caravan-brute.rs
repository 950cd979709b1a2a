//! Follow every journey of at most k trails.
//!
//! O(mᵏ) time, O(k) memory.

use salt_caravan::Trail;

fn cheapest(here: usize, goal: usize, trails: &[Trail], days: usize) -> Option<i64> {
    let stop = (here == goal).then_some(0);
    let usable = trails.iter().filter(|trail| days > 0 && trail.from == here);
    let onward = |trail: &Trail| Some(trail.cost + cheapest(trail.to, goal, trails, days - 1)?);
    usable.filter_map(onward).chain(stop).min()
}

fn solve(oases: usize, trails: &[Trail], days: usize) -> Option<i64> {
    cheapest(0, oases - 1, trails, days)
}

fn main() {
    salt_caravan::run(solve);
}
