//! Measure the banner between every two poles.
//!
//! O(n²) time; O(1) extra memory.

fn solve(heights: &[u64]) -> u64 {
    let mut largest = 0;
    for right in 0..heights.len() {
        for left in 0..right {
            let width = (right - left) as u64;
            largest = largest.max(width * heights[left].min(heights[right]));
        }
    }
    largest
}

fn main() {
    market_banner::run(solve);
}
