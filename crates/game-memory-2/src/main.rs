//! A hash map of records. One helper lists the keys with a prefix, in order, and every call that
//! takes a prefix is built on it.
//!
//! O(n log n) time for the slowest call; O(n) memory, where n is the number of keys.

use std::collections::HashMap;

use game_memory_2::Store;

#[derive(Default)]
struct Entry {
    value: i64,
}

#[derive(Default)]
struct Memory {
    entries: HashMap<String, Entry>,
}

impl Memory {
    fn keys_with(&self, prefix: &str) -> Vec<String> {
        let mut keys: Vec<_> =
            self.entries.keys().filter(|key| key.starts_with(prefix)).cloned().collect();
        keys.sort_unstable();
        keys
    }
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

    fn scan(&mut self, prefix: &str, after: &str, limit: usize) -> Vec<String> {
        let keys = self.keys_with(prefix);
        let page = keys.iter().filter(|key| key.as_str() > after).take(limit);
        page.map(|key| format!("{key}={}", self.entries[key].value)).collect()
    }

    fn total(&mut self, prefix: &str) -> i64 {
        self.keys_with(prefix).iter().map(|key| self.entries[key].value).sum()
    }

    fn remove_all(&mut self, prefix: &str) -> usize {
        let keys = self.keys_with(prefix);
        for key in &keys {
            self.remove(key);
        }
        keys.len()
    }
}

fn main() {
    game_memory_2::run::<Memory>();
}
