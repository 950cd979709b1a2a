//! The tallest tower on a platform is one more than the tallest on any that can stand on it.
//! Go from the narrowest to the widest, and try every pair.
//!
//! O(n²) time, O(n) memory.

use platform_tower::Platform;

fn solve(mut platforms: Vec<Platform>) -> usize {
    platforms.sort_unstable_by_key(|platform| platform.width);
    let mut tallest = vec![1; platforms.len()];
    for (index, lower) in platforms.iter().enumerate() {
        for (earlier, upper) in platforms[..index].iter().enumerate() {
            if upper.width < lower.width && upper.depth < lower.depth {
                tallest[index] = tallest[index].max(tallest[earlier] + 1);
            }
        }
    }
    tallest.into_iter().max().unwrap_or(0)
}

fn main() {
    platform_tower::run(solve);
}
