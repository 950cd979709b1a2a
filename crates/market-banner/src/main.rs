//! Two pointers, closing in from both ends. Of the two outer poles, the shorter already holds its
//! best banner: any other would be narrower and no taller. So note that area, drop that pole, and
//! go on with the rest of the row.
//!
//! O(n) time; O(1) extra memory.

fn solve(heights: &[u64]) -> u64 {
    let (mut left, mut right) = (0, heights.len() - 1);
    let mut largest = 0;

    while left < right {
        let width = (right - left) as u64;
        let height = heights[left].min(heights[right]);
        largest = largest.max(width * height);

        if heights[left] < heights[right] {
            left += 1;
        } else {
            right -= 1;
        }
    }
    largest
}

fn main() {
    market_banner::run(solve);
}
