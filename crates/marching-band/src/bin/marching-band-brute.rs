//! Look at every player, with no thought for the order in which they stand.
//!
//! O(r c) time for each call; O(1) extra memory.

use kit::Grid;
use marching_band::Place;

fn solve(band: &Grid<u32>, called: u32) -> Option<Place> {
    let high_enough = band.cells().filter(|&cell| band[cell] >= called);
    high_enough.min_by_key(|&cell| band[cell]).map(|(row, column)| Place { row, column })
}

fn main() {
    marching_band::run(solve);
}
