//! Two-dimensional prefix sums. Any rectangle is four rectangles that start at the top left corner,
//! added and taken away. Such a corner of the sheet is made of whole blocks and of corners of the
//! block, so a prefix table of one block is enough.
//!
//! O(r c + q) time and memory.

use kit::Grid;
use wallpaper_ink::Piece;

fn solve(block: &Grid<u64>, pieces: &[Piece]) -> Vec<u64> {
    let (rows, columns) = (block.rows(), block.columns());
    // `prefix[i][j]` is the ink in the first `i` rows and the first `j` columns of the block.
    let mut prefix = vec![vec![0; columns + 1]; rows + 1];
    for (i, j) in block.cells() {
        prefix[i + 1][j + 1] = block[(i, j)] + prefix[i][j + 1] + prefix[i + 1][j] - prefix[i][j];
    }
    // The same for the sheet.
    let corner = |height: usize, width: usize| {
        let (down, spare_rows) = ((height / rows) as u64, height % rows);
        let (across, spare_columns) = ((width / columns) as u64, width % columns);
        down * across * prefix[rows][columns]
            + down * prefix[rows][spare_columns]
            + across * prefix[spare_rows][columns]
            + prefix[spare_rows][spare_columns]
    };
    let ink_on = |&Piece { top, left, bottom, right }: &Piece| {
        corner(bottom + 1, right + 1) + corner(top, left)
            - corner(top, right + 1)
            - corner(bottom + 1, left)
    };
    pieces.iter().map(ink_on).collect()
}

fn main() {
    wallpaper_ink::run(solve);
}
