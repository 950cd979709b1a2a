//! A least-frequently-used (LFU) cache. Each use count has a doubly linked list of its contacts, in
//! order of last use, and a map finds a contact's node. The smallest count only goes up by 1 or
//! back to 1, so it needs no search. The links are indices into `nodes`.
//!
//! O(1) expected time for each call; O(c) memory.

use std::collections::HashMap;

use speed_dial::DialList;

#[derive(Clone, Copy, Default)]
struct Node {
    contact: u32,
    number: u32,
    uses: u32,
    prev: Option<usize>,
    next: Option<usize>,
}

/// The head is the node unused for longest.
#[derive(Default)]
struct List {
    head: Option<usize>,
    tail: Option<usize>,
}

#[derive(Default)]
struct Phone {
    capacity: usize,
    nodes: Vec<Node>,
    slot_of: HashMap<u32, usize>,
    /// The list for each use count. None of them is empty.
    lists: HashMap<u32, List>,
    min_uses: u32,
}

impl Phone {
    fn unlink(&mut self, slot: usize) {
        let Node { uses, prev, next, .. } = self.nodes[slot];
        let list = self.lists.get_mut(&uses).expect("the node is in a list");
        match prev {
            Some(prev) => self.nodes[prev].next = next,
            None => list.head = next,
        }
        match next {
            Some(next) => self.nodes[next].prev = prev,
            None => list.tail = prev,
        }
        if list.head.is_none() {
            self.lists.remove(&uses);
        }
    }

    fn append(&mut self, slot: usize) {
        let list = self.lists.entry(self.nodes[slot].uses).or_default();
        self.nodes[slot].prev = list.tail;
        self.nodes[slot].next = None;
        match list.tail {
            Some(tail) => self.nodes[tail].next = Some(slot),
            None => list.head = Some(slot),
        }
        list.tail = Some(slot);
    }

    fn record_use(&mut self, slot: usize) {
        self.unlink(slot);
        if !self.lists.contains_key(&self.min_uses) {
            self.min_uses += 1;
        }
        self.nodes[slot].uses += 1;
        self.append(slot);
    }

    /// An unlinked slot: a new one while there is room, and then that of an evicted contact.
    fn free_slot(&mut self) -> usize {
        if self.nodes.len() < self.capacity {
            self.nodes.push(Node::default());
            return self.nodes.len() - 1;
        }
        let slot = self.lists[&self.min_uses].head.expect("no list is empty");
        self.unlink(slot);
        self.slot_of.remove(&self.nodes[slot].contact);
        slot
    }
}

impl DialList for Phone {
    fn new(capacity: usize) -> Self {
        Phone { capacity, ..Phone::default() }
    }

    fn get(&mut self, contact: u32) -> Option<u32> {
        let slot = *self.slot_of.get(&contact)?;
        self.record_use(slot);
        Some(self.nodes[slot].number)
    }

    fn put(&mut self, contact: u32, number: u32) {
        if let Some(&slot) = self.slot_of.get(&contact) {
            self.nodes[slot].number = number;
            self.record_use(slot);
            return;
        }
        let slot = self.free_slot();
        self.nodes[slot] = Node { contact, number, uses: 1, prev: None, next: None };
        self.slot_of.insert(contact, slot);
        self.append(slot);
        self.min_uses = 1;
    }
}

fn main() {
    speed_dial::run::<Phone>();
}
