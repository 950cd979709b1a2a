//! Note each contact's uses and the time of its last use, and look through them all for the one to
//! drop.
//!
//! O(c) time for each contact dropped; O(c) memory.

use std::collections::HashMap;

use speed_dial::DialList;

#[derive(Default)]
struct Entry {
    number: u32,
    uses: u32,
    last_used: u32,
}

struct Phone {
    capacity: usize,
    entries: HashMap<u32, Entry>,
    clock: u32,
}

impl DialList for Phone {
    fn new(capacity: usize) -> Self {
        Phone { capacity, entries: HashMap::new(), clock: 0 }
    }

    fn get(&mut self, contact: u32) -> Option<u32> {
        let number = self.entries.get(&contact)?.number;
        self.put(contact, number);
        Some(number)
    }

    fn put(&mut self, contact: u32, number: u32) {
        if self.entries.len() == self.capacity && !self.entries.contains_key(&contact) {
            let least = self.entries.iter().min_by_key(|(_, entry)| (entry.uses, entry.last_used));
            let (&least, _) = least.expect("the list is full");
            self.entries.remove(&least);
        }
        self.clock += 1;
        let entry = self.entries.entry(contact).or_default();
        *entry = Entry { number, uses: entry.uses + 1, last_used: self.clock };
    }
}

fn main() {
    speed_dial::run::<Phone>();
}
