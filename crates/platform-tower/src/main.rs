//! The longest increasing subsequence, by patience sorting. In order of width, a tower read from
//! the top is a strictly increasing subsequence of depths. Of the towers of one height only that
//! with the shallowest base matters. Those bases increase with the height, so a binary search finds
//! the tallest tower that a platform can go under.
//!
//! O(n log n) time, O(n) memory.

use std::cmp::Reverse;

use platform_tower::Platform;

fn solve(mut platforms: Vec<Platform>) -> usize {
    // Deepest first within a width, so that no increasing subsequence takes a width twice.
    platforms.sort_unstable_by_key(|platform| (platform.width, Reverse(platform.depth)));

    // `bases[above]` is the least depth of a platform so far that can carry `above` others.
    let mut bases: Vec<u32> = Vec::new();
    for Platform { depth, .. } in platforms {
        let above = bases.partition_point(|&base| base < depth);
        match bases.get_mut(above) {
            Some(base) => *base = depth,
            None => bases.push(depth),
        }
    }
    bases.len()
}

fn main() {
    platform_tower::run(solve);
}
