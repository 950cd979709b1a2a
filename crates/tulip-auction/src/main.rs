//! Top k with a min-heap. A bid that has stopped winning never wins again, so keep only the
//! winners. The one to report, and the next to drop out, is the lowest: the top of a min-heap.
//!
//! O(log k) time for a bid and O(1) for the takings; O(k) memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use tulip_auction::Auction;

struct Sale {
    lots: usize,
    winning: BinaryHeap<Reverse<u32>>,
    total: u64,
}

impl Auction for Sale {
    fn new(lots: usize) -> Self {
        Sale { lots, winning: BinaryHeap::new(), total: 0 }
    }

    fn bid(&mut self, amount: u32) -> Option<u32> {
        self.winning.push(Reverse(amount));
        self.total += u64::from(amount);
        if self.winning.len() > self.lots {
            let Reverse(beaten) = self.winning.pop()?;
            self.total -= u64::from(beaten);
        }
        if self.winning.len() < self.lots {
            return None;
        }
        self.winning.peek().map(|&Reverse(lowest)| lowest)
    }

    fn takings(&mut self) -> u64 {
        self.total
    }
}

fn main() {
    tulip_auction::run::<Sale>();
}
