//! Copy the photo, and write each pixel of the copy straight to its new place.
//!
//! O(n²) time; O(n²) memory.

use kit::Grid;

fn solve(photo: &mut Grid<u32>) {
    let before = photo.clone();
    for (row, column) in before.cells() {
        photo[(column, before.rows() - 1 - row)] = before[(row, column)];
    }
}

fn main() {
    sideways_photo::run(solve);
}
