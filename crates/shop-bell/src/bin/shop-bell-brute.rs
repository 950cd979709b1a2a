//! Keep the time of every ring, and count back from the newest until one is too old.
//!
//! O(q) time for each count; O(q) memory.

use shop_bell::Bell;

struct Counter {
    rings: Vec<u32>,
}

impl Bell for Counter {
    fn new() -> Self {
        Counter { rings: Vec::new() }
    }

    fn ring(&mut self, time: u32) {
        self.rings.push(time);
    }

    fn recent(&mut self, time: u32) -> usize {
        self.rings.iter().rev().take_while(|&&ring| ring + 300 > time).count()
    }
}

fn main() {
    shop_bell::run::<Counter>();
}
