//! From each section, walk to the nearest outlet on each side and note the highest section passed.
//!
//! O(n²) time, O(n) memory.

fn solve(heights: &[u64], drains: &[usize]) -> u64 {
    let mut has_drain = vec![false; heights.len()];
    for &drain in drains {
        has_drain[drain] = true;
    }
    let highest = |way: &mut dyn Iterator<Item = usize>| {
        let mut wall = 0;
        for section in way {
            wall = heights[section].max(wall);
            if has_drain[section] {
                break;
            }
        }
        wall
    };
    let depth = |section: usize| {
        let left = highest(&mut (0..=section).rev());
        let right = highest(&mut (section..heights.len()));
        left.min(right) - heights[section]
    };
    (0..heights.len()).map(depth).sum()
}

fn main() {
    flat_roof::run(solve);
}
