//! Walk from each camp in turn, until the flask runs dry or the circuit is done.
//!
//! O(n²) time, O(1) memory.

use camp_circuit::Camp;

fn solve(camps: &[Camp], capacity: i64) -> Option<usize> {
    (0..camps.len()).find(|&start| {
        let mut water = 0;
        camps[start..].iter().chain(&camps[..start]).all(|camp| {
            water = capacity.min(water + camp.supply) - camp.need;
            water >= 0
        })
    })
}

fn main() {
    camp_circuit::run(solve);
}
