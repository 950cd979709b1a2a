//! A simulation. The board never changes, so neither does a cell's score: find each region once,
//! with a flood fill, before the first roll. Opposite faces sum to 7, so three faces are enough to
//! follow the die.
//!
//! O(N² + M) time, O(N²) memory.

use std::cmp::Ordering;

use kit::{Cell, Direction, Grid};

fn solve(board: &Grid<u32>, turns: usize) -> u32 {
    let scores = cell_scores(board);
    let mut die = Die { top: 1, south: 2, east: 3 };
    let mut cell = (0, 0);
    let mut heading = Direction::East;
    let mut total = 0;

    for _ in 0..turns {
        if board.step(cell, heading).is_none() {
            heading = heading.reversed();
        }
        cell = board.step(cell, heading).expect("the board is at least two cells wide");
        die = die.rolled(heading);
        total += scores[cell];
        heading = match die.bottom().cmp(&board[cell]) {
            Ordering::Greater => heading.clockwise(),
            Ordering::Less => heading.counter_clockwise(),
            Ordering::Equal => heading,
        };
    }
    total
}

#[derive(Clone, Copy)]
struct Die {
    top: u32,
    south: u32,
    east: u32,
}

impl Die {
    fn bottom(self) -> u32 {
        opposite(self.top)
    }

    /// Builds a new die, so that no face is read after it has been overwritten.
    fn rolled(self, heading: Direction) -> Die {
        let Die { top, south, east } = self;
        match heading {
            Direction::North => Die { top: south, south: opposite(top), east },
            Direction::East => Die { top: opposite(east), south, east: top },
            Direction::South => Die { top: opposite(south), south: top, east },
            Direction::West => Die { top: east, south, east: opposite(top) },
        }
    }
}

fn opposite(face: u32) -> u32 {
    7 - face
}

/// What landing on each cell is worth: its value times the size of its region.
fn cell_scores(board: &Grid<u32>) -> Grid<u32> {
    let mut scores = board.same_shape(0);
    let mut seen = board.same_shape(false);
    for start in board.cells() {
        if !seen[start] {
            let region = explore_region(board, start, &mut seen);
            for &cell in &region {
                scores[cell] = board[cell] * region.len() as u32;
            }
        }
    }
    scores
}

/// The cells of the region that holds `start`, found breadth-first and marked as `seen`.
fn explore_region(board: &Grid<u32>, start: Cell, seen: &mut Grid<bool>) -> Vec<Cell> {
    seen[start] = true;
    // The list doubles as the queue: the cells from `explored` on are still waiting.
    let mut region = vec![start];
    let mut explored = 0;

    while let Some(&cell) = region.get(explored) {
        explored += 1;
        for next in board.neighbours(cell) {
            if board[next] == board[start] && !seen[next] {
                seen[next] = true;
                region.push(next);
            }
        }
    }
    region
}

fn main() {
    cube_roll::run(solve);
}
