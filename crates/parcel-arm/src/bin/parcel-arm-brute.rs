//! Selection sort: bring the lightest parcel that is left to each place in turn.
//!
//! O(n²) time, O(n) memory.

use parcel_arm::Swap;

fn solve(mut weights: Vec<u32>, _least: u32, _most: u32) -> Vec<Swap> {
    let mut swaps = Vec::new();
    for one in 0..weights.len() {
        let other = (one..weights.len()).min_by_key(|&place| weights[place]).unwrap_or(one);
        weights.swap(one, other);
        swaps.push(Swap { one, other });
    }
    swaps
}

fn main() {
    parcel_arm::run(solve);
}
