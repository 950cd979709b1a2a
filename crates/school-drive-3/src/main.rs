//! Copy, change, check, commit. The owner is a field of the file, and usage is computed from the
//! files. So quotas are one more condition in `commit`, which guards every change.
//!
//! O(n log n) time for the slowest call; O(n) memory, where n is the number of files and users.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use school_drive_3::Drive;

#[derive(Clone)]
struct File {
    size: u64,
    owner: Option<String>,
}

/// By path.
type Files = HashMap<String, File>;

#[derive(Default)]
struct Disk {
    capacity: u64,
    files: Files,
    quotas: HashMap<String, u64>,
}

impl Disk {
    fn space_taken(files: &Files) -> u64 {
        files.values().map(|file| file.size).sum()
    }

    fn within_quotas(&self, files: &Files) -> bool {
        usage(files).into_iter().all(|(user, used)| used <= self.quotas[user])
    }

    /// Makes `files` the current files, unless they break a limit.
    fn commit(&mut self, files: Files) -> bool {
        let fits = Self::space_taken(&files) <= self.capacity && self.within_quotas(&files);
        if fits {
            self.files = files;
        }
        fits
    }

    fn try_put(&mut self, path: &str, file: File) -> bool {
        let mut files = self.files.clone();
        files.insert(path.to_string(), file);
        self.commit(files)
    }

    fn files_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a String, &'a File)> {
        self.files.iter().filter(move |(path, _)| path.starts_with(folder))
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// Up to and including the first slash, if there is one.
fn first_step(path: &str) -> &str {
    path.find('/').map_or(path, |slash| &path[..=slash])
}

/// The bytes of each user who owns a file.
fn usage(files: &Files) -> HashMap<&str, u64> {
    let mut used = HashMap::new();
    for file in files.values() {
        if let Some(owner) = &file.owner {
            *used.entry(owner.as_str()).or_default() += file.size;
        }
    }
    used
}

impl Drive for Disk {
    fn new(capacity: u64) -> Self {
        Disk { capacity, ..Self::default() }
    }

    fn write(&mut self, path: &str, size: u64) -> bool {
        let owner = self.files.get(path).and_then(|file| file.owner.clone());
        self.try_put(path, File { size, owner })
    }

    fn copy_file(&mut self, source: &str, target: &str) -> bool {
        let Some(file) = self.files.get(source).cloned() else { return false };
        !self.files.contains_key(target) && self.try_put(target, file)
    }

    fn remove(&mut self, path: &str) -> bool {
        self.files.remove(path).is_some()
    }

    fn file_size(&mut self, path: &str) -> Option<u64> {
        Some(self.files.get(path)?.size)
    }

    fn free_space(&mut self) -> u64 {
        self.capacity - Self::space_taken(&self.files)
    }

    fn folder_size(&mut self, folder: &str) -> u64 {
        self.files_in(folder).map(|(_, file)| file.size).sum()
    }

    fn list_folder(&mut self, folder: &str) -> Vec<String> {
        let names: BTreeSet<_> =
            self.files_in(folder).map(|(path, _)| first_step(&path[folder.len()..])).collect();
        names.into_iter().map(String::from).collect()
    }

    fn search(&mut self, folder: &str, text: &str, limit: usize) -> Vec<String> {
        let mut found: Vec<_> =
            self.files_in(folder).filter(|(path, _)| file_name(path).contains(text)).collect();
        found.sort_unstable_by_key(|&(path, file)| (Reverse(file.size), path));
        found.into_iter().take(limit).map(|(path, _)| path.clone()).collect()
    }

    fn set_quota(&mut self, user: &str, quota: u64) -> bool {
        if self.used_by(user).is_some_and(|used| used > quota) {
            return false;
        }
        self.quotas.insert(user.to_string(), quota);
        true
    }

    fn set_owner(&mut self, path: &str, user: &str) -> bool {
        let Some(file) = self.files.get(path).cloned() else { return false };
        let owner = Some(user.to_string());
        self.quotas.contains_key(user) && self.try_put(path, File { owner, ..file })
    }

    fn used_by(&mut self, user: &str) -> Option<u64> {
        let used = usage(&self.files).get(user).copied().unwrap_or(0);
        self.quotas.contains_key(user).then_some(used)
    }
}

fn main() {
    school_drive_3::run::<Disk>();
}
