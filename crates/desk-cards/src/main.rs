//! A least-recently-used (LRU) cache. A map finds a book's card, and a doubly linked list keeps the
//! cards in order of use, so that any one can move to the newest end. The links are indices, which
//! spares us shared ownership.
//!
//! O(1) expected time for each request; O(c) memory.

use std::collections::HashMap;

use desk_cards::CardBox;

/// The slot of a blank card that joins the list's ends into a ring, so that every card has two
/// neighbours. Its `newer` is the oldest card, and its `older` the newest.
const DIVIDER: usize = 0;

#[derive(Clone, Copy, Default)]
struct Card {
    book: u32,
    shelf: u32,
    older: usize,
    newer: usize,
}

struct Desk {
    capacity: usize,
    cards: Vec<Card>,
    slot_of: HashMap<u32, usize>,
}

impl Desk {
    fn unlink(&mut self, slot: usize) {
        let Card { older, newer, .. } = self.cards[slot];
        self.cards[older].newer = newer;
        self.cards[newer].older = older;
    }

    fn link_as_newest(&mut self, slot: usize) {
        let newest = self.cards[DIVIDER].older;
        self.cards[slot].older = newest;
        self.cards[slot].newer = DIVIDER;
        self.cards[newest].newer = slot;
        self.cards[DIVIDER].older = slot;
    }

    /// An unlinked slot: a new one while there is room, and then that of the oldest card.
    fn free_slot(&mut self) -> usize {
        if self.slot_of.len() < self.capacity {
            self.cards.push(Card::default());
            return self.cards.len() - 1;
        }
        let oldest = self.cards[DIVIDER].newer;
        self.unlink(oldest);
        self.slot_of.remove(&self.cards[oldest].book);
        oldest
    }
}

impl CardBox for Desk {
    fn new(capacity: usize) -> Self {
        let divider = Card { older: DIVIDER, newer: DIVIDER, ..Card::default() };
        Desk { capacity, cards: vec![divider], slot_of: HashMap::new() }
    }

    fn get(&mut self, book: u32) -> Option<u32> {
        let slot = *self.slot_of.get(&book)?;
        self.unlink(slot);
        self.link_as_newest(slot);
        Some(self.cards[slot].shelf)
    }

    fn put(&mut self, book: u32, shelf: u32) {
        let slot = match self.slot_of.get(&book) {
            Some(&slot) => {
                self.unlink(slot);
                slot
            }
            None => self.free_slot(),
        };
        self.cards[slot].book = book;
        self.cards[slot].shelf = shelf;
        self.link_as_newest(slot);
        self.slot_of.insert(book, slot);
    }
}

fn main() {
    desk_cards::run::<Desk>();
}
