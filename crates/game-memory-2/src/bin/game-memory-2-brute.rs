//! Keep a log of all writes. The last write of a key says what it holds.
//!
//! O(q log q) time for each call; O(q) memory, where q is the length of the log.

use std::collections::BTreeMap;

use game_memory_2::Store;

#[derive(Default)]
struct Log {
    /// A key and its value, which is `None` for a removal.
    writes: Vec<(String, Option<i64>)>,
}

impl Log {
    fn view(&self, prefix: &str) -> BTreeMap<String, i64> {
        let last: BTreeMap<_, _> =
            self.writes.iter().filter(|it| it.0.starts_with(prefix)).cloned().collect();
        last.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }
}

impl Store for Log {
    fn new() -> Self {
        Self::default()
    }

    fn put(&mut self, key: &str, value: i64) {
        self.writes.push((key.into(), Some(value)));
    }

    fn get(&mut self, key: &str) -> Option<i64> {
        self.writes.iter().rfind(|it| it.0 == key)?.1
    }

    fn add(&mut self, key: &str, amount: i64) -> i64 {
        let value = self.get(key).unwrap_or(0) + amount;
        self.put(key, value);
        value
    }

    fn remove(&mut self, key: &str) -> bool {
        let found = self.get(key).is_some();
        self.writes.push((key.into(), None));
        found
    }

    fn scan(&mut self, prefix: &str, after: &str, limit: usize) -> Vec<String> {
        let rest = self.view(prefix).split_off(&format!("{after}\0"));
        rest.iter().take(limit).map(|(key, value)| format!("{key}={value}")).collect()
    }

    fn total(&mut self, prefix: &str) -> i64 {
        self.view(prefix).values().sum()
    }

    fn remove_all(&mut self, prefix: &str) -> usize {
        self.view(prefix).keys().filter(|key| self.remove(key)).count()
    }
}

fn main() {
    game_memory_2::run::<Log>();
}
