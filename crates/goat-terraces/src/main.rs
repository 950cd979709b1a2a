//! Depth-first search with memoisation, for the longest path in a directed acyclic graph. Heights
//! only rise, so a climb never meets itself, and the best climb from a cell does not depend on
//! how the goat got there. Work it out once for each.
//!
//! O(rows × columns) time and memory.

use kit::{Cell, Grid};

/// The most cells on a climb from `cell`. `known` holds 0 where that is not yet worked out.
fn longest_from(cell: Cell, heights: &Grid<u32>, leap: u32, known: &mut Grid<usize>) -> usize {
    if known[cell] == 0 {
        let mut onward = 0;
        for next in heights.neighbours(cell) {
            if heights[next] > heights[cell] && heights[next] - heights[cell] <= leap {
                onward = onward.max(longest_from(next, heights, leap, known));
            }
        }
        known[cell] = 1 + onward;
    }
    known[cell]
}

fn solve(heights: &Grid<u32>, leap: u32) -> usize {
    let mut known = heights.same_shape(0);
    heights.cells().map(|cell| longest_from(cell, heights, leap, &mut known)).max().unwrap_or(0)
}

fn main() {
    goat_terraces::run(solve);
}
