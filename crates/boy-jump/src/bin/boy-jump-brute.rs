//! Run the clock. Note on each cell who could be standing there by now, and let them all spread
//! by one step at a time, until some cell holds all three or nothing changes any more.
//!
//! O((RC)²) time, as each of up to RC steps sweeps the maze; O(RC) memory.

use boy_jump::{Meeting, Tile};
use kit::{Cell, Grid};

/// A set of pursuers, one bit for each.
type Pursuers = u8;

const NOBODY: Pursuers = 0b000;
const EVERYONE: Pursuers = 0b111;

fn solve(maze: &Grid<Tile>, starts: [Cell; 3]) -> Option<Meeting> {
    let mut present = maze.same_shape(NOBODY);
    for (pursuer, start) in starts.into_iter().enumerate() {
        present[start] |= 1 << pursuer;
    }

    let mut time = 0;
    loop {
        let cells = maze.cells().filter(|&cell| present[cell] == EVERYONE).count();
        if cells > 0 {
            return Some(Meeting { time, cells });
        }
        let later = one_step_later(maze, &present);
        if later == present {
            return None;
        }
        present = later;
        time += 1;
    }
}

fn one_step_later(maze: &Grid<Tile>, present: &Grid<Pursuers>) -> Grid<Pursuers> {
    // Anyone may wait, so nobody is ever taken off a cell.
    let mut later = present.clone();
    for cell in maze.cells().filter(|&cell| present[cell] != NOBODY) {
        for next in maze.neighbours(cell) {
            if maze[next] == Tile::Open {
                later[next] |= present[cell];
            }
        }
    }
    later
}

fn main() {
    boy_jump::run(solve);
}
