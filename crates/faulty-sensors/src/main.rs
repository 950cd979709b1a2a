//! Keep the markers in place. Each row and each column needs one flag, and its first cell can hold
//! it: a 0 there is due anyway. The first row and column get two flags of their own, and are
//! cleared last.
//!
//! O(r·c) time; O(1) extra memory.

use kit::Grid;

fn solve(readings: &mut Grid<i32>) {
    let (rows, columns) = (readings.rows(), readings.columns());
    let clear_first_row = (0..columns).any(|column| readings[(0, column)] == 0);
    let clear_first_column = (0..rows).any(|row| readings[(row, 0)] == 0);

    for row in 1..rows {
        for column in 1..columns {
            if readings[(row, column)] == 0 {
                readings[(row, 0)] = 0;
                readings[(0, column)] = 0;
            }
        }
    }
    for row in 1..rows {
        for column in 1..columns {
            if readings[(row, 0)] == 0 || readings[(0, column)] == 0 {
                readings[(row, column)] = 0;
            }
        }
    }

    if clear_first_row {
        (0..columns).for_each(|column| readings[(0, column)] = 0);
    }
    if clear_first_column {
        (0..rows).for_each(|row| readings[(row, 0)] = 0);
    }
}

fn main() {
    faulty_sensors::run(solve);
}
