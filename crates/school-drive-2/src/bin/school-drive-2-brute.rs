//! Keep a row for everything that was ever written, and mark the rows that are current. Each call
//! works out beforehand how much more room it needs.
//!
//! O(q) time for each lookup; O(q) rows, where q is the number of calls.

use school_drive_2::Drive;

struct Row {
    path: String,
    size: u64,
    current: bool,
}

struct Table {
    capacity: u64,
    rows: Vec<Row>,
}

impl Table {
    fn find(&self, path: &str) -> Option<usize> {
        self.rows.iter().position(|row| row.current && row.path == path)
    }

    fn sum(&self, counts: impl Fn(&Row) -> bool) -> u64 {
        self.rows.iter().filter(|row| counts(row)).map(|row| row.size).sum()
    }
}

impl Drive for Table {
    fn new(capacity: u64) -> Self {
        Table { capacity, rows: Vec::new() }
    }

    fn write(&mut self, path: &str, size: u64) -> bool {
        if size > self.free_space() + self.file_size(path).unwrap_or(0) {
            return false;
        }
        self.remove(path);
        self.rows.push(Row { path: path.into(), size, current: true });
        true
    }

    fn copy_file(&mut self, source: &str, target: &str) -> bool {
        let (Some(index), None) = (self.find(source), self.find(target)) else { return false };
        self.write(target, self.rows[index].size)
    }

    fn remove(&mut self, path: &str) -> bool {
        let Some(index) = self.find(path) else { return false };
        self.rows[index].current = false;
        true
    }

    fn file_size(&mut self, path: &str) -> Option<u64> {
        Some(self.rows[self.find(path)?].size)
    }

    fn free_space(&mut self) -> u64 {
        self.capacity - self.sum(|row| row.current)
    }

    fn folder_size(&mut self, folder: &str) -> u64 {
        self.sum(|row| row.current && row.path.starts_with(folder))
    }

    fn list_folder(&mut self, folder: &str) -> Vec<String> {
        let rows = self.rows.iter().filter(|row| row.current);
        let names =
            rows.filter_map(|row| row.path.strip_prefix(folder)?.split_inclusive('/').next());
        let mut names: Vec<_> = names.map(String::from).collect();
        names.sort();
        names.dedup();
        names
    }

    fn search(&mut self, folder: &str, text: &str, limit: usize) -> Vec<String> {
        let is_found =
            |path: &str| path.match_indices(text).any(|(at, _)| !path[at..].contains('/'));
        let mut rows: Vec<_> = self.rows.iter().filter(|row| row.current).collect();
        rows.retain(|row| row.path.starts_with(folder) && is_found(&row.path));
        rows.sort_by(|a, b| b.size.cmp(&a.size).then(a.path.cmp(&b.path)));
        rows.iter().take(limit).map(|row| row.path.clone()).collect()
    }
}

fn main() {
    school_drive_2::run::<Table>();
}
