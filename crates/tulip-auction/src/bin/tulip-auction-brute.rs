//! Keep every bid, and sort them all again after each new one.
//!
//! At least O(q) time for each request; O(q) memory.

use tulip_auction::Auction;

struct Sale {
    lots: usize,
    highest_first: Vec<u32>,
}

impl Auction for Sale {
    fn new(lots: usize) -> Self {
        Sale { lots, highest_first: Vec::new() }
    }

    fn bid(&mut self, amount: u32) -> Option<u32> {
        self.highest_first.push(amount);
        self.highest_first.sort_unstable_by(|a, b| b.cmp(a));
        self.highest_first.get(self.lots - 1).copied()
    }

    fn takings(&mut self) -> u64 {
        self.highest_first.iter().take(self.lots).map(|&amount| u64::from(amount)).sum()
    }
}

fn main() {
    tulip_auction::run::<Sale>();
}
