//! Keep a log of all writes. The last write of a key says what it holds.
//!
//! O(q) time for each call; O(q) memory, where q is the length of the log.

use game_memory::Store;

#[derive(Default)]
struct Log {
    /// A key and its value, which is `None` for a removal.
    writes: Vec<(String, Option<i64>)>,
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
}

fn main() {
    game_memory::run::<Log>();
}
