//! A Fenwick tree (binary indexed tree). It stores the sums of blocks whose lengths are powers of
//! two. Any prefix is made of O(log n) blocks, and any stall lies in O(log n) blocks.
//!
//! O(n log n) time to build, and O(log n) for each call; O(n) memory.

use stall_profits::Market;

struct Fenwick {
    values: Vec<i32>,
    /// `tree[i]` is the sum of the last `lowest_bit(i)` of the first `i` values.
    tree: Vec<i64>,
}

fn lowest_bit(i: usize) -> usize {
    i & i.wrapping_neg()
}

impl Fenwick {
    /// The sum of the first `count` values.
    fn prefix(&self, mut count: usize) -> i64 {
        let mut sum = 0;
        while count > 0 {
            sum += self.tree[count];
            count -= lowest_bit(count);
        }
        sum
    }
}

impl Market for Fenwick {
    fn new(profits: Vec<i32>) -> Self {
        let n = profits.len();
        let mut market = Fenwick { values: vec![0; n], tree: vec![0; n + 1] };
        for (stall, profit) in profits.into_iter().enumerate() {
            market.update(stall, profit);
        }
        market
    }

    fn update(&mut self, stall: usize, profit: i32) {
        let delta = i64::from(profit) - i64::from(self.values[stall]);
        self.values[stall] = profit;
        let mut i = stall + 1;
        while i < self.tree.len() {
            self.tree[i] += delta;
            i += lowest_bit(i);
        }
    }

    fn total(&mut self, left: usize, right: usize) -> i64 {
        self.prefix(right + 1) - self.prefix(left)
    }
}

fn main() {
    stall_profits::run::<Fenwick>();
}
