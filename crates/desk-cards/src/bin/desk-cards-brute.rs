//! Write on each card when it was last used, and look through them all for the one to throw away.
//!
//! O(c) time for each card thrown away; O(c) memory.

use std::collections::HashMap;

use desk_cards::CardBox;

struct Card {
    shelf: u32,
    last_used: u32,
}

struct Desk {
    capacity: usize,
    cards: HashMap<u32, Card>,
    clock: u32,
}

impl CardBox for Desk {
    fn new(capacity: usize) -> Self {
        Desk { capacity, cards: HashMap::new(), clock: 0 }
    }

    fn get(&mut self, book: u32) -> Option<u32> {
        let shelf = self.cards.get(&book)?.shelf;
        self.put(book, shelf);
        Some(shelf)
    }

    fn put(&mut self, book: u32, shelf: u32) {
        self.clock += 1;
        self.cards.insert(book, Card { shelf, last_used: self.clock });
        if self.cards.len() > self.capacity {
            let oldest = self.cards.iter().min_by_key(|(_, card)| card.last_used);
            let (&oldest, _) = oldest.expect("the box is over full");
            self.cards.remove(&oldest);
        }
    }
}

fn main() {
    desk_cards::run::<Desk>();
}
