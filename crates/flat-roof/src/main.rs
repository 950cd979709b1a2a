//! Two pointers from both ends. A drain acts as an end of the roof, so take each stretch between
//! outlets alone. Water stands as high as the lower of the highest walls on its two sides. The side
//! whose wall is lower so far is settled, whatever lies between the pointers, so that side moves.
//!
//! O(n) time, O(1) memory.

/// The water on a stretch that has an outlet at each end, and none between.
fn water_on(heights: &[u64]) -> u64 {
    let (mut left, mut right) = (0, heights.len() - 1);
    let (mut left_wall, mut right_wall) = (heights[left], heights[right]);
    let mut water = 0;
    while left + 1 < right {
        if left_wall <= right_wall {
            left += 1;
            left_wall = left_wall.max(heights[left]);
            water += left_wall - heights[left];
        } else {
            right -= 1;
            right_wall = right_wall.max(heights[right]);
            water += right_wall - heights[right];
        }
    }
    water
}

fn solve(heights: &[u64], drains: &[usize]) -> u64 {
    let (mut start, mut water) = (0, 0);
    for &drain in drains {
        // The drain's section is a wall of the stretches on both its sides.
        water += water_on(&heights[start..=drain]);
        start = drain;
    }
    water + water_on(&heights[start..])
}

fn main() {
    flat_roof::run(solve);
}
