//! Copy the grid. For each 0 of the copy, clear its row and its column in the original.
//!
//! O(r·c·(r + c)) time; O(r·c) memory.

use kit::Grid;

fn solve(readings: &mut Grid<i32>) {
    let before = readings.clone();
    for (row, column) in before.cells().filter(|&cell| before[cell] == 0) {
        (0..before.columns()).for_each(|other| readings[(row, other)] = 0);
        (0..before.rows()).for_each(|other| readings[(other, column)] = 0);
    }
}

fn main() {
    faulty_sensors::run(solve);
}
