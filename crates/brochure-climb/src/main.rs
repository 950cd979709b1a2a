//! A running minimum. The best start for a given finish is the lowest post that lies far enough
//! back. Each step of the finish allows just one more start, so one variable can hold the lowest.
//!
//! O(n) time, O(1) memory.

fn solve(heights: &[i32], gap: usize) -> i32 {
    let mut lowest = heights[0];
    let mut best = heights[gap] - heights[0];
    for finish in gap..heights.len() {
        lowest = lowest.min(heights[finish - gap]);
        best = best.max(heights[finish] - lowest);
    }
    best
}

fn main() {
    brochure_climb::run(solve);
}
