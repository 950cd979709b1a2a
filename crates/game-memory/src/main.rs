//! A hash map from each key to a record. A missing key is not the same as the value 0.
//!
//! O(1) time for the slowest call; O(n) memory, where n is the number of keys.

use std::collections::HashMap;

use game_memory::Store;

#[derive(Default)]
struct Entry {
    value: i64,
}

#[derive(Default)]
struct Memory {
    entries: HashMap<String, Entry>,
}

impl Store for Memory {
    fn new() -> Self {
        Self::default()
    }

    fn put(&mut self, key: &str, value: i64) {
        self.entries.insert(key.to_string(), Entry { value });
    }

    fn get(&mut self, key: &str) -> Option<i64> {
        Some(self.entries.get(key)?.value)
    }

    fn add(&mut self, key: &str, amount: i64) -> i64 {
        let entry = self.entries.entry(key.to_string()).or_default();
        entry.value += amount;
        entry.value
    }

    fn remove(&mut self, key: &str) -> bool {
        self.entries.remove(key).is_some()
    }
}

fn main() {
    game_memory::run::<Memory>();
}
