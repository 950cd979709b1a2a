//! From every block, try every sequence of directions, and test the walk that it makes.
//!
//! O(rc · 4^n · n) time, O(1) memory.

use kit::{Cell, Direction, Grid};

fn solve(tray: &Grid<char>, word: &str) -> usize {
    let spells = |start: Cell, directions: usize| {
        let (mut place, mut visited) = (Some(start), 0u32);
        word.chars().enumerate().all(|(index, letter)| {
            let Some(cell) = place else { return false };
            let before = visited;
            visited |= 1 << (cell.0 * tray.columns() + cell.1);
            place = tray.step(cell, Direction::ALL[directions >> (2 * index) & 3]);
            visited != before && [letter, '?'].contains(&tray[cell])
        })
    };
    let sequences = 1 << (2 * (word.len() - 1));
    tray.cells().map(|start| (0..sequences).filter(|&way| spells(start, way)).count()).sum()
}

fn main() {
    letter_blocks::run(solve);
}
