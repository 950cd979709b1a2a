//! Keep the profits as they are, and add up the stretch for each total.
//!
//! O(n) time for each total; O(n) memory.

use stall_profits::Market;

struct Stalls {
    profits: Vec<i32>,
}

impl Market for Stalls {
    fn new(profits: Vec<i32>) -> Self {
        Stalls { profits }
    }

    fn update(&mut self, stall: usize, profit: i32) {
        self.profits[stall] = profit;
    }

    fn total(&mut self, left: usize, right: usize) -> i64 {
        self.profits[left..=right].iter().copied().map(i64::from).sum()
    }
}

fn main() {
    stall_profits::run::<Stalls>();
}
