//! Walk every route to its end, and keep the least total.
//!
//! Exponential time, O(rows + columns) memory.

use kit::Grid;

fn solve(efforts: &Grid<u32>) -> u32 {
    let goal = (efforts.rows() - 1, efforts.columns() - 1);
    let mut least = u32::MAX;
    let mut routes = vec![((0, 0), efforts[(0, 0)])];
    while let Some(((row, column), total)) = routes.pop() {
        if (row, column) == goal {
            least = least.min(total);
        }
        for next in [(row + 1, column), (row, column + 1), (row + 1, column + 1)] {
            if next.0 <= goal.0 && next.1 <= goal.1 {
                routes.push((next, total + efforts[next]));
            }
        }
    }
    least
}

fn main() {
    muddy_paddock::run(solve);
}
