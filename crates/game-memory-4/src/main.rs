//! A snapshot is a deep copy of the one map that holds all the state. A record holds its time left
//! and not a deadline, so a saved timer stands still and needs no repair.
//!
//! O(n log n) time for the slowest call; O(n · s) memory, where n is the number of different keys
//! and s is the number of snapshots.

use std::collections::HashMap;

use game_memory_4::Store;

#[derive(Clone, Default)]
struct Entry {
    value: i64,
    /// `None` if the key has no timer.
    time_left: Option<u64>,
}

#[derive(Default)]
struct Memory {
    entries: HashMap<String, Entry>,
    snapshots: Vec<HashMap<String, Entry>>,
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
        self.entries.insert(key.to_string(), Entry { value, time_left: None });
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

    fn expire(&mut self, key: &str, seconds: u64) -> bool {
        let Some(entry) = self.entries.get_mut(key) else { return false };
        entry.time_left = Some(seconds);
        true
    }

    fn time_left(&mut self, key: &str) -> Option<u64> {
        self.entries.get(key)?.time_left
    }

    fn advance(&mut self, seconds: u64) -> Vec<String> {
        let mut expired = Vec::new();
        for (key, entry) in &mut self.entries {
            match entry.time_left {
                Some(left) if left <= seconds => expired.push((left, key.clone())),
                Some(left) => entry.time_left = Some(left - seconds),
                None => {}
            }
        }
        expired.sort_unstable();
        for (_, key) in &expired {
            self.remove(key);
        }
        expired.into_iter().map(|(_, key)| key).collect()
    }

    fn snapshot(&mut self) -> usize {
        self.snapshots.push(self.entries.clone());
        self.snapshots.len() - 1
    }

    fn restore(&mut self, id: usize, prefix: &str) -> bool {
        let Some(saved) = self.snapshots.get(id).cloned() else { return false };
        self.remove_all(prefix);
        self.entries.extend(saved.into_iter().filter(|(key, _)| key.starts_with(prefix)));
        true
    }

    fn count_changes(&mut self, id: usize) -> Option<usize> {
        let saved = self.snapshots.get(id)?;
        let created = self.entries.keys().filter(|key| !saved.contains_key(*key));
        let changed_or_gone = saved.iter().filter(|(key, old)| {
            self.entries.get(*key).is_none_or(|entry| entry.value != old.value)
        });
        Some(created.count() + changed_or_gone.count())
    }
}

fn main() {
    game_memory_4::run::<Memory>();
}
