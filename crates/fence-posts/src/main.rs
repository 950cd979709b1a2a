//! Counting with a hash map. The corner opposite the given spot fixes the whole square. So try each
//! spot on a diagonal through it, and multiply the numbers of posts at the three corners.
//!
//! O(1) expected time for `add`, and O(n) for `count`; O(n) memory.

use std::collections::HashMap;

use fence_posts::Field;

struct Posts {
    counts: HashMap<(i32, i32), u64>,
}

impl Posts {
    fn at(&self, x: i32, y: i32) -> u64 {
        self.counts.get(&(x, y)).copied().unwrap_or(0)
    }
}

impl Field for Posts {
    fn new() -> Self {
        Posts { counts: HashMap::new() }
    }

    fn add(&mut self, x: i32, y: i32) {
        *self.counts.entry((x, y)).or_default() += 1;
    }

    fn count(&mut self, x: i32, y: i32) -> u64 {
        let mut ways = 0;
        for (&(far_x, far_y), &posts) in &self.counts {
            if far_x != x && far_x.abs_diff(x) == far_y.abs_diff(y) {
                ways += posts * self.at(x, far_y) * self.at(far_x, y);
            }
        }
        ways
    }
}

fn main() {
    fence_posts::run::<Posts>();
}
