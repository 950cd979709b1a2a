//! Dynamic programming on a grid. A walk enters a corner from above or from the left, so the count
//! of a corner is the sum of those two counts. One row of the table is enough.
//!
//! O(r·c) time; O(c) memory.

fn solve(rows: usize, columns: usize) -> u64 {
    let mut ways = vec![1; columns];
    for _ in 1..rows {
        for column in 1..columns {
            // This entry still holds the row above. The one on its left is already new.
            ways[column] += ways[column - 1];
        }
    }
    ways[columns - 1]
}

fn main() {
    baker_walks::run(solve);
}
