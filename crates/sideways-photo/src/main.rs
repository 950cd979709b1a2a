//! A rotation is two reflections: transpose the matrix, and then reverse each row. A reflection
//! only swaps pairs of cells, so it works in place.
//!
//! O(n²) time; O(1) extra memory.

use kit::{Cell, Grid};

fn solve(photo: &mut Grid<u32>) {
    let size = photo.rows();
    for row in 0..size {
        // Only above the diagonal, so that each pair is swapped once.
        for column in row + 1..size {
            swap(photo, (row, column), (column, row));
        }
    }
    for row in 0..size {
        for column in 0..size / 2 {
            swap(photo, (row, column), (row, size - 1 - column));
        }
    }
}

fn swap(photo: &mut Grid<u32>, a: Cell, b: Cell) {
    (photo[a], photo[b]) = (photo[b], photo[a]);
}

fn main() {
    sideways_photo::run(solve);
}
