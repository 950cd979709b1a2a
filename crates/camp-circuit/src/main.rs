//! Greedy restart on a circle. A walker who runs dry on some leg passed every camp before it with
//! at least an empty bottle, so a start at any of those does no better. Restart after that leg.
//!
//! O(n) time, since the walk never goes back and covers under two laps; O(1) memory.

use camp_circuit::Camp;

fn solve(camps: &[Camp], capacity: i64) -> Option<usize> {
    let count = camps.len();
    // `position` counts on into a second lap.
    let (mut start, mut position, mut water) = (0, 0, 0);
    while start < count {
        let camp = camps[position % count];
        water = capacity.min(water + camp.supply) - camp.need;
        position += 1;
        if water < 0 {
            (start, water) = (position, 0);
        } else if position == start + count {
            return Some(start);
        }
    }
    None
}

fn main() {
    camp_circuit::run(solve);
}
