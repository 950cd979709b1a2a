//! Prefix sums and binary search. The prefix sums of the widths say where each section ends, and
//! they rise. A step belongs to the first section whose end is greater than it: the upper bound.
//!
//! O(n) time to build, and O(log n) for each spin; O(n) memory.

use prize_wheel::Wheel;

struct Sections {
    /// The first step after each section.
    ends: Vec<u64>,
}

impl Wheel for Sections {
    fn new(widths: Vec<u32>) -> Self {
        let mut ends = Vec::with_capacity(widths.len());
        let mut total = 0;
        for width in widths {
            total += u64::from(width);
            ends.push(total);
        }
        Sections { ends }
    }

    fn spin(&mut self, step: u64) -> usize {
        let (mut left, mut right) = (0, self.ends.len() - 1);
        while left < right {
            let middle = left + (right - left) / 2;
            if self.ends[middle] > step {
                right = middle;
            } else {
                left = middle + 1;
            }
        }
        left
    }
}

fn main() {
    prize_wheel::run::<Sections>();
}
