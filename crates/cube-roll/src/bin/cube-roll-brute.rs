//! Follow the statement to the letter: keep the way that each of the six faces points in space,
//! and flood-fill the die's region again on every turn.
//!
//! O(N²M) time, O(N²) memory.

use kit::{Cell, Grid};

/// A way to point, as steps to the south, to the east and upwards.
type Vector = [isize; 3];

const NORTH: Vector = [-1, 0, 0];
const SOUTH: Vector = [1, 0, 0];
const WEST: Vector = [0, -1, 0];
const EAST: Vector = [0, 1, 0];
const DOWN: Vector = [0, 0, -1];
const UP: Vector = [0, 0, 1];

struct Face {
    pips: u32,
    facing: Vector,
}

fn solve(board: &Grid<u32>, turns: usize) -> u32 {
    let mut faces = [(1, UP), (2, SOUTH), (3, EAST), (4, WEST), (5, NORTH), (6, DOWN)]
        .map(|(pips, facing)| Face { pips, facing });
    let mut cell = (0, 0);
    let mut heading = EAST;
    let mut total = 0;

    for _ in 0..turns {
        if ahead(board, cell, heading).is_none() {
            heading = reversed(heading);
        }
        cell = ahead(board, cell, heading).expect("the board is at least two cells wide");
        for face in &mut faces {
            face.facing = tipped(face.facing, heading);
        }

        let value = board[cell];
        total += value * flood(board, cell, &mut board.same_shape(false));

        let bottom = faces.iter().find(|face| face.facing == DOWN).expect("a face is down").pips;
        let [south, east, _] = heading;
        if bottom > value {
            heading = [east, -south, 0]; // clockwise
        } else if bottom < value {
            heading = [-east, south, 0]; // counter-clockwise
        }
    }
    total
}

/// Where a face points once the die has tipped over towards `heading`.
fn tipped(facing: Vector, heading: Vector) -> Vector {
    match facing {
        UP => heading,
        DOWN => reversed(heading),
        front if front == heading => DOWN,
        back if back == reversed(heading) => UP,
        side => side,
    }
}

fn reversed(vector: Vector) -> Vector {
    vector.map(|steps| -steps)
}

/// The next cell towards `heading`, unless that is off the board.
fn ahead(board: &Grid<u32>, (row, column): Cell, heading: Vector) -> Option<Cell> {
    let [south, east, _] = heading;
    let (row, column) = (row.checked_add_signed(south)?, column.checked_add_signed(east)?);
    (row < board.rows() && column < board.columns()).then_some((row, column))
}

/// Floods `cell` and the dry cells of equal value that connect to it, and counts them.
fn flood(board: &Grid<u32>, cell: Cell, wet: &mut Grid<bool>) -> u32 {
    wet[cell] = true;
    let mut size = 1;
    for heading in [NORTH, EAST, SOUTH, WEST] {
        let Some(next) = ahead(board, cell, heading) else { continue };
        if board[next] == board[cell] && !wet[next] {
            size += flood(board, next, wet);
        }
    }
    size
}

fn main() {
    cube_roll::run(solve);
}
