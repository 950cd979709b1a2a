//! Hold each paper against every paper that was left before it.
//!
//! O((r c)²) time, O(r c) memory.

use kit::{Cell, Grid};

fn solve(hall: &Grid<u32>, bay_rows: usize, bay_columns: usize) -> u32 {
    let corner = |(row, column): Cell| (row - row % bay_rows, column - column % bay_columns);
    let in_sight = |a: Cell, b: Cell| a.0 == b.0 || a.1 == b.1 || corner(a) == corner(b);
    let mut left: Vec<Cell> = Vec::new();
    let mut taken = 0;
    for desk in hall.cells().filter(|&desk| hall[desk] != 0) {
        match left.iter().any(|&other| hall[other] == hall[desk] && in_sight(desk, other)) {
            true => taken += 1,
            false => left.push(desk),
        }
    }
    taken
}

fn main() {
    exam_hall::run(solve);
}
