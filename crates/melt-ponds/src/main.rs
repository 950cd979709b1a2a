//! Flood fill. Scan the cells in reading order. A wet cell that no fill has seen is the first of a
//! new pond: spread from it, and mark every cell of that pond so that none starts another.
//!
//! O(rc) time and memory.

use kit::{Cell, Grid};

fn solve(depths: &Grid<u32>) -> Vec<u32> {
    let mut seen = depths.same_shape(false);
    let mut volumes = Vec::new();
    for cell in depths.cells() {
        if depths[cell] > 0 && !seen[cell] {
            volumes.push(fill(depths, cell, &mut seen));
        }
    }
    volumes
}

/// Marks the pond of `first` as seen, and returns its volume.
fn fill(depths: &Grid<u32>, first: Cell, seen: &mut Grid<bool>) -> u32 {
    let mut volume = 0;
    let mut stack = vec![first];
    seen[first] = true;
    while let Some(cell) = stack.pop() {
        volume += depths[cell];
        for next in depths.neighbours(cell) {
            if depths[next] > 0 && !seen[next] {
                seen[next] = true;
                stack.push(next);
            }
        }
    }
    volume
}

fn main() {
    melt_ponds::run(solve);
}
