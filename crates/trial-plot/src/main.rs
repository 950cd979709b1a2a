//! Dynamic programming on a grid. A square is its bottom right cell and three overlapping squares,
//! one smaller, that end above it, to its left and diagonally. So where all four cells have one
//! crop, the largest square is one more than the least of those three.
//!
//! O(rows × columns) time and memory.

use kit::Grid;
use trial_plot::Plots;

fn solve(field: &Grid<char>) -> Plots {
    // The side of the largest square of one crop that has this cell at its bottom right.
    let mut sides = field.same_shape(1);
    for row in 1..field.rows() {
        for column in 1..field.columns() {
            let before = [(row - 1, column), (row, column - 1), (row - 1, column - 1)];
            if before.iter().all(|&bed| field[bed] == field[(row, column)]) {
                let [above, left, diagonal] = before.map(|bed| sides[bed]);
                sides[(row, column)] = 1 + usize::min(above, left).min(diagonal);
            }
        }
    }
    let side = field.cells().map(|bed| sides[bed]).max().expect("the field has a bed");
    Plots { side, squares: field.cells().filter(|&bed| sides[bed] == side).count() }
}

fn main() {
    trial_plot::run(solve);
}
