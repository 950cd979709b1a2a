//! Search forwards from every cell, and see which sides are touched.
//!
//! O((rc)²) time, O(rc) memory.

use kit::{Direction, Grid};

fn solve(heights: &Grid<u32>, climb: u32) -> Vec<usize> {
    let mut counts = vec![0; 5];
    for start in heights.cells() {
        let mut seen = heights.same_shape(false);
        let mut touched = [false; 4];
        let mut stack = vec![start];
        seen[start] = true;
        while let Some(cell) = stack.pop() {
            for side in Direction::ALL {
                match heights.step(cell, side) {
                    None => touched[side as usize] = true,
                    Some(next) if !seen[next] && heights[next] <= heights[cell] + climb => {
                        seen[next] = true;
                        stack.push(next);
                    }
                    Some(_) => {}
                }
            }
        }
        counts[touched.iter().filter(|&&is_touched| is_touched).count()] += 1;
    }
    counts
}

fn main() {
    sand_sledge::run(solve);
}
