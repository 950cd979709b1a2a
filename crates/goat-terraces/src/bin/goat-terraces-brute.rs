//! Follow every climb from every terrace, remembering nothing.
//!
//! Exponential time, O(rows × columns) memory.

use kit::Grid;

fn solve(heights: &Grid<u32>, leap: u32) -> usize {
    let mut longest = 0;
    let mut climbs: Vec<_> = heights.cells().map(|cell| (cell, 1)).collect();
    while let Some((cell, length)) = climbs.pop() {
        longest = longest.max(length);
        let in_reach = heights[cell] + 1..=heights[cell] + leap;
        let onward = heights.neighbours(cell).filter(|&next| in_reach.contains(&heights[next]));
        climbs.extend(onward.map(|next| (next, length + 1)));
    }
    longest
}

fn main() {
    goat_terraces::run(solve);
}
