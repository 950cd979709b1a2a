//! Keep a log of all writes. The last write of a key says what it holds.
//! A write has a deadline, and is ignored from then on.
//! A snapshot is a length of the log and a time.
//!
//! O(q log q) time for each call; O(q) memory, where q is the length of the log.

use std::collections::BTreeMap;

use game_memory_4::Store;

const NEVER: u64 = u64::MAX;

#[derive(Default)]
struct Log {
    /// A key, its value and its deadline, which for a removal is the time of the call.
    writes: Vec<(String, i64, u64)>,
    now: u64,
    marks: Vec<(usize, u64)>,
}

impl Log {
    fn find(&self, key: &str) -> Option<(i64, u64)> {
        let &(_, value, deadline) = self.writes.iter().rfind(|it| it.0 == key)?;
        (deadline > self.now).then_some((value, deadline))
    }

    fn view_at(&self, length: usize, time: u64, prefix: &str) -> BTreeMap<String, (i64, u64)> {
        let writes = self.writes[..length].iter().filter(|it| it.0.starts_with(prefix));
        let last: BTreeMap<_, _> = writes.map(|it| (&it.0, (it.1, it.2))).collect();
        last.into_iter().filter(|(_, it)| it.1 > time).map(|(key, it)| (key.clone(), it)).collect()
    }

    fn view(&self, prefix: &str) -> BTreeMap<String, (i64, u64)> {
        self.view_at(self.writes.len(), self.now, prefix)
    }
}

impl Store for Log {
    fn new() -> Self {
        Self::default()
    }

    fn put(&mut self, key: &str, value: i64) {
        self.writes.push((key.into(), value, NEVER));
    }

    fn get(&mut self, key: &str) -> Option<i64> {
        Some(self.find(key)?.0)
    }

    fn add(&mut self, key: &str, amount: i64) -> i64 {
        let (value, deadline) = self.find(key).unwrap_or((0, NEVER));
        self.writes.push((key.into(), value + amount, deadline));
        value + amount
    }

    fn remove(&mut self, key: &str) -> bool {
        self.expire(key, 0)
    }

    fn scan(&mut self, prefix: &str, after: &str, limit: usize) -> Vec<String> {
        let rest = self.view(prefix).split_off(&format!("{after}\0"));
        rest.iter().take(limit).map(|(key, (value, _))| format!("{key}={value}")).collect()
    }

    fn total(&mut self, prefix: &str) -> i64 {
        self.view(prefix).values().map(|it| it.0).sum()
    }

    fn remove_all(&mut self, prefix: &str) -> usize {
        self.view(prefix).keys().filter(|key| self.remove(key)).count()
    }

    fn expire(&mut self, key: &str, seconds: u64) -> bool {
        let Some(value) = self.get(key) else { return false };
        self.writes.push((key.into(), value, self.now + seconds));
        true
    }

    fn time_left(&mut self, key: &str) -> Option<u64> {
        self.find(key).filter(|it| it.1 != NEVER).map(|it| it.1 - self.now)
    }

    fn advance(&mut self, seconds: u64) -> Vec<String> {
        let mut before = Vec::from_iter(self.view(""));
        before.sort_by_key(|(_, it)| it.1);
        self.now += seconds;
        before.into_iter().take_while(|(_, it)| it.1 <= self.now).map(|(key, _)| key).collect()
    }

    fn snapshot(&mut self) -> usize {
        self.marks.push((self.writes.len(), self.now));
        self.marks.len() - 1
    }

    fn restore(&mut self, id: usize, prefix: &str) -> bool {
        let Some(&(length, time)) = self.marks.get(id) else { return false };
        self.remove_all(prefix);
        for (key, (value, deadline)) in self.view_at(length, time, prefix) {
            self.writes.push((key, value, deadline.saturating_add(self.now - time)));
        }
        true
    }

    fn count_changes(&mut self, id: usize) -> Option<usize> {
        let &(length, time) = self.marks.get(id)?;
        let (old, new) = (self.view_at(length, time, ""), self.view(""));
        let mut keys: BTreeMap<_, _> = old.iter().chain(&new).collect();
        keys.retain(|&key, _| old.get(key).map(|it| it.0) != new.get(key).map(|it| it.0));
        Some(keys.len())
    }
}

fn main() {
    game_memory_4::run::<Log>();
}
