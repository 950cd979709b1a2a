//! Binary search in a sorted matrix. Along the band's path the badges are one sorted list, and any
//! step of the path turns into a row and a column by division. So search the steps, and never build
//! the list.
//!
//! O(log(r c)) time for each call; O(1) extra memory.

use kit::Grid;
use marching_band::Place;

fn solve(band: &Grid<u32>, called: u32) -> Option<Place> {
    let players = band.rows() * band.columns();
    // Every badge before step `low` is less than `called`, and none from step `high` on is.
    let (mut low, mut high) = (0, players);
    while low < high {
        let middle = (low + high) / 2;
        let Place { row, column } = place_of(middle, band.columns());
        if band[(row, column)] < called {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    (low < players).then(|| place_of(low, band.columns()))
}

fn place_of(step: usize, columns: usize) -> Place {
    let (row, along) = (step / columns, step % columns);
    let column = if row % 2 == 0 { along } else { columns - 1 - along };
    Place { row, column }
}

fn main() {
    marching_band::run(solve);
}
