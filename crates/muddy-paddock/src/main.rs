//! Dynamic programming on a grid. The barrow enters a patch from above, from the left or from the
//! diagonal between them, so the cheapest route to it extends the cheapest of those three. Row by
//! row, all three are known in time.
//!
//! O(rows × columns) time and memory.

use kit::Grid;

fn solve(efforts: &Grid<u32>) -> u32 {
    let mut least = efforts.same_shape(0);
    for (row, column) in efforts.cells() {
        let before = match (row, column) {
            (0, 0) => 0,
            (0, _) => least[(0, column - 1)],
            (_, 0) => least[(row - 1, 0)],
            _ => {
                let straight = least[(row - 1, column)].min(least[(row, column - 1)]);
                straight.min(least[(row - 1, column - 1)])
            }
        };
        least[(row, column)] = before + efforts[(row, column)];
    }
    least[(efforts.rows() - 1, efforts.columns() - 1)]
}

fn main() {
    muddy_paddock::run(solve);
}
