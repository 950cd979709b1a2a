//! Keep only a sorted set, and walk past `roll` tickets for each draw.
//!
//! O(n) time for each draw; O(n) memory.

use std::collections::BTreeSet;

use raffle_drum::Drum;

struct Raffle {
    tickets: BTreeSet<u32>,
}

impl Drum for Raffle {
    fn new() -> Self {
        Raffle { tickets: BTreeSet::new() }
    }

    fn insert(&mut self, ticket: u32) -> bool {
        self.tickets.insert(ticket)
    }

    fn remove(&mut self, ticket: u32) -> bool {
        self.tickets.remove(&ticket)
    }

    fn draw(&mut self, roll: usize) -> u32 {
        *self.tickets.iter().nth(roll).expect("a roll is below the number of tickets")
    }
}

fn main() {
    raffle_drum::run::<Raffle>();
}
