//! Search backwards from the border. Many cells ask about the same four sides, so start at a side,
//! with all of its cells at once, and follow the moves in reverse. That finds every cell from which
//! the side can be reached.
//!
//! O(rc) time and memory.

use kit::{Cell, Direction, Grid};

fn solve(heights: &Grid<u32>, climb: u32) -> Vec<usize> {
    let mut sides = heights.same_shape(0);
    for side in Direction::ALL {
        let border = heights.cells().filter(|&cell| heights.step(cell, side).is_none()).collect();
        let reaches = reaching(heights, climb, border);
        for cell in heights.cells() {
            sides[cell] += usize::from(reaches[cell]);
        }
    }
    let mut counts = vec![0; 5];
    for cell in heights.cells() {
        counts[sides[cell]] += 1;
    }
    counts
}

/// The cells from which the sledge can get to one of the `border` cells.
fn reaching(heights: &Grid<u32>, climb: u32, border: Vec<Cell>) -> Grid<bool> {
    let mut reaches = heights.same_shape(false);
    for &cell in &border {
        reaches[cell] = true;
    }
    let mut stack = border;
    while let Some(to) = stack.pop() {
        for from in heights.neighbours(to) {
            if !reaches[from] && heights[to] <= heights[from] + climb {
                reaches[from] = true;
                stack.push(from);
            }
        }
    }
    reaches
}

fn main() {
    sand_sledge::run(solve);
}
