//! A sliding window in a queue. Time never goes back, so a ring that is too old can leave for good.
//! The rings of one second share an entry, and a running total saves adding them up.
//!
//! O(1) amortised time for each call; O(w) memory for a window of w seconds.

use std::collections::VecDeque;

use shop_bell::Bell;

const WINDOW: u32 = 300;

struct Second {
    time: u32,
    rings: usize,
}

struct Counter {
    queue: VecDeque<Second>,
    total: usize,
}

impl Counter {
    fn drop_old(&mut self, now: u32) {
        while let Some(oldest) = self.queue.front().filter(|oldest| now - oldest.time >= WINDOW) {
            self.total -= oldest.rings;
            self.queue.pop_front();
        }
    }
}

impl Bell for Counter {
    fn new() -> Self {
        Counter { queue: VecDeque::new(), total: 0 }
    }

    fn ring(&mut self, time: u32) {
        self.drop_old(time);
        match self.queue.back_mut() {
            Some(newest) if newest.time == time => newest.rings += 1,
            _ => self.queue.push_back(Second { time, rings: 1 }),
        }
        self.total += 1;
    }

    fn recent(&mut self, time: u32) -> usize {
        self.drop_old(time);
        self.total
    }
}

fn main() {
    shop_bell::run::<Counter>();
}
