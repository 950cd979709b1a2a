//! Flood fill from the border. The air that stays is exactly the air that the border can reach, so
//! mark it with one search from all the border's cells. Everything else becomes stone.
//!
//! O(r·c) time and memory.

use kit::{Cell, Grid};

const STONE: char = '#';
const AIR: char = '.';
const REACHED: char = 'o';

fn solve(wall: &mut Grid<char>) {
    let (last_row, last_column) = (wall.rows() - 1, wall.columns() - 1);
    let is_on_border =
        |(row, column): Cell| row == 0 || row == last_row || column == 0 || column == last_column;

    let mut stack = Vec::new();
    for cell in wall.cells() {
        if is_on_border(cell) && wall[cell] == AIR {
            wall[cell] = REACHED;
            stack.push(cell);
        }
    }
    while let Some(cell) = stack.pop() {
        for next in wall.neighbours(cell) {
            if wall[next] == AIR {
                wall[next] = REACHED;
                stack.push(next);
            }
        }
    }
    for cell in wall.cells() {
        wall[cell] = if wall[cell] == REACHED { AIR } else { STONE };
    }
}

fn main() {
    air_pockets::run(solve);
}
