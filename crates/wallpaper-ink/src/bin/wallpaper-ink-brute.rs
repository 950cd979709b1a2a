//! For each piece, count how often every cell of the block is printed on it.
//!
//! O(q r c) time, O(r + c + q) memory.

use kit::Grid;
use wallpaper_ink::Piece;

/// How many of the numbers from `first` to `last` leave each remainder.
fn repeats(first: usize, last: usize, period: usize) -> Vec<u64> {
    let mut times = vec![0; period];
    for number in (first..=last).take(period) {
        times[number % period] = ((last - number) / period + 1) as u64;
    }
    times
}

fn solve(block: &Grid<u64>, pieces: &[Piece]) -> Vec<u64> {
    let ink_on = |piece: &Piece| {
        let down = repeats(piece.top, piece.bottom, block.rows());
        let across = repeats(piece.left, piece.right, block.columns());
        block.cells().map(|(i, j)| block[(i, j)] * down[i] * across[j]).sum()
    };
    pieces.iter().map(ink_on).collect()
}

fn main() {
    wallpaper_ink::run(solve);
}
