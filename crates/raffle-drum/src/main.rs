//! Swap and pop. An array with no gaps lets a roll be an index, and a hash map finds the index of a
//! ticket. The order is free, so the last ticket can fill the gap that a removal leaves.
//!
//! O(1) expected time for each call; O(n) memory.

use std::collections::HashMap;

use raffle_drum::Drum;

struct Raffle {
    tickets: Vec<u32>,
    index_of: HashMap<u32, usize>,
}

impl Drum for Raffle {
    fn new() -> Self {
        Raffle { tickets: Vec::new(), index_of: HashMap::new() }
    }

    fn insert(&mut self, ticket: u32) -> bool {
        if self.index_of.contains_key(&ticket) {
            return false;
        }
        self.index_of.insert(ticket, self.tickets.len());
        self.tickets.push(ticket);
        true
    }

    fn remove(&mut self, ticket: u32) -> bool {
        let Some(&index) = self.index_of.get(&ticket) else { return false };
        let last = self.tickets[self.tickets.len() - 1];
        self.tickets[index] = last;
        self.tickets.pop();
        // In this order, because `last` may be `ticket` itself.
        self.index_of.insert(last, index);
        self.index_of.remove(&ticket);
        true
    }

    fn draw(&mut self, roll: usize) -> u32 {
        self.tickets[roll]
    }
}

fn main() {
    raffle_drum::run::<Raffle>();
}
