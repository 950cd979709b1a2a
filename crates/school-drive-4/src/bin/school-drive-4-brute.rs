//! Keep a row for everything that was ever written, and mark the rows that are current. Each call
//! works out beforehand how much more room it needs.
//! A backup marks the rows that it holds.
//!
//! O(q) time for each lookup; O(q) rows, where q is the number of calls.

use school_drive_4::Drive;

struct Row {
    path: String,
    size: u64,
    current: bool,
    /// Empty for nobody.
    owner: String,
    /// The backups that hold this row, each with the owner that it saved.
    held: Vec<(usize, String)>,
}

#[derive(Default)]
struct Table {
    capacity: u64,
    rows: Vec<Row>,
    /// The last entry for a user counts.
    quotas: Vec<(String, u64)>,
    folders: Vec<Option<String>>,
}

impl Table {
    fn find(&self, path: &str) -> Option<usize> {
        self.rows.iter().position(|row| row.current && row.path == path)
    }

    fn sum(&self, counts: impl Fn(&Row) -> bool) -> u64 {
        self.rows.iter().filter(|row| counts(row)).map(|row| row.size).sum()
    }

    fn room(&self, user: &str) -> Option<u64> {
        let quota = self.quotas.iter().rfind(|it| it.0 == user)?.1;
        Some(quota - self.sum(|row| row.current && row.owner == user))
    }

    fn store(&mut self, path: &str, size: u64, owner: String) -> bool {
        let old = self.file_size(path).unwrap_or(0);
        let freed = self.sum(|row| row.current && row.path == path && row.held.is_empty());
        if size > self.free_space() + freed || self.room(&owner).is_some_and(|it| size > it + old) {
            return false;
        }
        self.remove(path);
        self.rows.push(Row { path: path.into(), size, current: true, owner, held: Vec::new() });
        true
    }
}

impl Drive for Table {
    fn new(capacity: u64) -> Self {
        Table { capacity, ..Self::default() }
    }

    fn write(&mut self, path: &str, size: u64) -> bool {
        let owner = self.find(path).map(|index| self.rows[index].owner.clone());
        self.store(path, size, owner.unwrap_or_default())
    }

    fn copy_file(&mut self, source: &str, target: &str) -> bool {
        let (Some(index), None) = (self.find(source), self.find(target)) else { return false };
        self.store(target, self.rows[index].size, self.rows[index].owner.clone())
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
        self.capacity - self.sum(|row| row.current || !row.held.is_empty())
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

    fn set_quota(&mut self, user: &str, quota: u64) -> bool {
        let fits = self.used_by(user).unwrap_or(0) <= quota;
        self.quotas.extend(fits.then_some((user.into(), quota)));
        fits
    }

    fn set_owner(&mut self, path: &str, user: &str) -> bool {
        let (Some(index), Some(room)) = (self.find(path), self.room(user)) else { return false };
        let row = &mut self.rows[index];
        if row.size <= room {
            row.owner = user.into();
        }
        row.owner == user
    }

    fn used_by(&mut self, user: &str) -> Option<u64> {
        self.room(user).map(|_| self.sum(|row| row.current && row.owner == user))
    }

    fn backup(&mut self, folder: &str) -> usize {
        for row in self.rows.iter_mut().filter(|row| row.current && row.path.starts_with(folder)) {
            row.held.push((self.folders.len(), row.owner.clone()));
        }
        self.folders.push(Some(folder.into()));
        self.folders.len() - 1
    }

    fn restore(&mut self, id: usize) -> bool {
        let Some(Some(folder)) = self.folders.get(id) else { return false };
        for (user, _) in &self.quotas {
            let gained = self.sum(|row| row.held.iter().any(|it| it.0 == id && it.1 == *user));
            let lost =
                self.sum(|row| row.current && row.owner == *user && row.path.starts_with(folder));
            if self.room(user).is_some_and(|room| gained > room + lost) {
                return false;
            }
        }
        for row in self.rows.iter_mut().filter(|row| row.path.starts_with(folder)) {
            let saved = row.held.iter().find(|it| it.0 == id);
            row.current = saved.is_some();
            row.owner = saved.map(|it| it.1.clone()).unwrap_or_default();
        }
        true
    }

    fn drop_backup(&mut self, id: usize) -> bool {
        self.rows.iter_mut().for_each(|row| row.held.retain(|it| it.0 != id));
        self.folders.get_mut(id).and_then(Option::take).is_some()
    }
}

fn main() {
    school_drive_4::run::<Table>();
}
