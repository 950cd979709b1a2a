//! Try every pair of posts.
//!
//! O(n²) time, O(1) memory.

fn solve(heights: &[i32], gap: usize) -> i32 {
    let mut best = i32::MIN;
    for start in 0..heights.len() {
        for finish in start + gap..heights.len() {
            best = best.max(heights[finish] - heights[start]);
        }
    }
    best
}

fn main() {
    brochure_climb::run(solve);
}
