//! Gravity with flood fill. One flood fill finds the lumps. A second search, upwards from the
//! bottom row and the pegs, finds those that are held; all the others drop a row together, until
//! none is left.
//!
//! O((p + w) · r · rc) time for w waves, O(rc) memory.

use jelly_drop::Outcome;
use kit::{Cell, Direction, Grid};

type Lump = Vec<Cell>;

fn solve(mut board: Grid<char>, pop_size: usize, pokes: &[Cell]) -> Outcome {
    let mut score = settle(&mut board, pop_size);
    for &cell in pokes {
        if board[cell].is_alphabetic() {
            board[cell] = '.';
            score += settle(&mut board, pop_size);
        }
    }
    Outcome { score, board }
}

/// Falls and pops until nothing pops, and returns the score.
fn settle(board: &mut Grid<char>, pop_size: usize) -> usize {
    let mut score = 0;
    for wave in 1.. {
        fall(board);
        let large = find_lumps(board).into_iter().filter(|lump| lump.len() >= pop_size);
        let popped: Vec<Cell> = large.flatten().collect();
        if popped.is_empty() {
            break;
        }
        score += wave * popped.len();
        for cell in popped {
            board[cell] = '.';
        }
    }
    score
}

fn fall(board: &mut Grid<char>) {
    let mut lumps = find_lumps(board);
    loop {
        let is_held = held_lumps(board, &lumps);
        // Lift every falling cell before putting any down, so that none is overwritten.
        let mut lifted = Vec::new();
        for (lump, _) in lumps.iter_mut().zip(is_held).filter(|&(_, is_held)| !is_held) {
            for cell in lump {
                let colour = std::mem::replace(&mut board[*cell], '.');
                cell.0 += 1;
                lifted.push((*cell, colour));
            }
        }
        if lifted.is_empty() {
            return;
        }
        for (cell, colour) in lifted {
            board[cell] = colour;
        }
    }
}

fn held_lumps(board: &Grid<char>, lumps: &[Lump]) -> Vec<bool> {
    let mut owner = board.same_shape(None);
    for (index, lump) in lumps.iter().enumerate() {
        for &cell in lump {
            owner[cell] = Some(index);
        }
    }
    let is_grounded =
        |&cell: &Cell| board.step(cell, Direction::South).is_none_or(|below| board[below] == '#');
    // Cells whose jelly, if they have any, is known to be held.
    let mut pending: Vec<Cell> = board.cells().filter(is_grounded).collect();
    let mut is_held = vec![false; lumps.len()];
    while let Some(cell) = pending.pop() {
        if let Some(index) = owner[cell].filter(|&index| !is_held[index]) {
            is_held[index] = true;
            pending.extend(lumps[index].iter().filter_map(|&at| board.step(at, Direction::North)));
        }
    }
    is_held
}

fn find_lumps(board: &Grid<char>) -> Vec<Lump> {
    let mut seen = board.same_shape(false);
    let mut lumps = Vec::new();
    for start in board.cells().filter(|&cell| board[cell].is_alphabetic()) {
        let (mut lump, mut pending) = (Vec::new(), vec![start]);
        while let Some(cell) = pending.pop() {
            if board[cell] == board[start] && !seen[cell] {
                seen[cell] = true;
                lump.push(cell);
                pending.extend(board.neighbours(cell));
            }
        }
        if !lump.is_empty() {
            lumps.push(lump);
        }
    }
    lumps
}

fn main() {
    jelly_drop::run(solve);
}
