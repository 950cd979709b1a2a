//! Find lumps by passing the least label around. Then work out the whole drop of each at once: it
//! is at most the gap below any of its cells, plus the drop of whatever lies under that gap.
//!
//! O((p + w) · r · (rc)²) time for w waves, O(rc) memory.

use jelly_drop::Outcome;
use kit::{Cell, Grid};

fn solve(mut board: Grid<char>, pop_size: usize, pokes: &[Cell]) -> Outcome {
    let mut score = 0;
    for poke in [None].into_iter().chain(pokes.iter().map(Some)) {
        if let Some(&cell) = poke.filter(|&&cell| board[cell] != '#') {
            board[cell] = '.';
        }
        for wave in 1.. {
            board = fallen(&board);
            let (label, jelly) = (labels(&board), jelly(&board));
            let before = score;
            for &cell in &jelly {
                if jelly.iter().filter(|&&other| label[other] == label[cell]).count() >= pop_size {
                    board[cell] = '.';
                    score += wave;
                }
            }
            if score == before {
                break;
            }
        }
    }
    Outcome { score, board }
}

fn jelly(board: &Grid<char>) -> Vec<Cell> {
    board.cells().filter(|&cell| !".#".contains(board[cell])).collect()
}

/// For each cell of jelly, the first cell of its lump.
fn labels(board: &Grid<char>) -> Grid<Cell> {
    let mut label = Grid::new(board.rows(), board.columns(), board.cells().collect());
    loop {
        let before = label.clone();
        for cell in jelly(board) {
            for other in board.neighbours(cell).filter(|&other| board[other] == board[cell]) {
                label[cell] = label[cell].min(label[other]);
            }
        }
        if label == before {
            return label;
        }
    }
}

fn fallen(board: &Grid<char>) -> Grid<char> {
    let (label, jelly) = (labels(board), jelly(board));
    let mut drop = board.same_shape(board.rows());
    loop {
        let before = drop.clone();
        for &(row, column) in &jelly {
            let stop = (row + 1..board.rows()).find(|&below| board[(below, column)] != '.');
            let gives_way = match stop {
                Some(below) if board[(below, column)] != '#' => drop[label[(below, column)]],
                _ => 0,
            };
            let gap = stop.unwrap_or(board.rows()) - row - 1;
            let lump = label[(row, column)];
            drop[lump] = drop[lump].min(gap + gives_way);
        }
        if drop == before {
            break;
        }
    }
    let mut after = board.clone();
    jelly.iter().for_each(|&cell| after[cell] = '.');
    jelly.iter().for_each(|&cell| after[(cell.0 + drop[label[cell]], cell.1)] = board[cell]);
    after
}

fn main() {
    jelly_drop::run(solve);
}
