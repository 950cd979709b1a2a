//! Copy, change, check, commit, with a version number in each file. The space taken is the sum over
//! the different versions in the files and the backups. A restore is one more change that goes
//! through `commit`.
//!
//! O(n · b + n log n) time for the slowest call; O(n · b) memory, where n is the greatest number of
//! files and users, and b is the number of backups plus 1.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use school_drive_4::Drive;

#[derive(Clone)]
struct File {
    size: u64,
    owner: Option<String>,
    version: usize,
}

/// By path.
type Files = HashMap<String, File>;

struct Backup {
    folder: String,
    files: Files,
}

#[derive(Default)]
struct Disk {
    capacity: u64,
    files: Files,
    quotas: HashMap<String, u64>,
    backups: HashMap<usize, Backup>,
    backup_count: usize,
    version_count: usize,
}

impl Disk {
    /// The space that `files` and the backups take together.
    fn space_taken(&self, files: &Files) -> u64 {
        let saved = self.backups.values().flat_map(|backup| backup.files.values());
        let sizes: HashMap<_, _> =
            files.values().chain(saved).map(|file| (file.version, file.size)).collect();
        sizes.values().sum()
    }

    fn new_version(&mut self) -> usize {
        self.version_count += 1;
        self.version_count
    }

    fn within_quotas(&self, files: &Files) -> bool {
        usage(files).into_iter().all(|(user, used)| used <= self.quotas[user])
    }

    /// Makes `files` the current files, unless they break a limit.
    fn commit(&mut self, files: Files) -> bool {
        let fits = self.space_taken(&files) <= self.capacity && self.within_quotas(&files);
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
        let version = self.new_version();
        self.try_put(path, File { size, owner, version })
    }

    fn copy_file(&mut self, source: &str, target: &str) -> bool {
        let Some(file) = self.files.get(source).cloned() else { return false };
        let version = self.new_version();
        !self.files.contains_key(target) && self.try_put(target, File { version, ..file })
    }

    fn remove(&mut self, path: &str) -> bool {
        self.files.remove(path).is_some()
    }

    fn file_size(&mut self, path: &str) -> Option<u64> {
        Some(self.files.get(path)?.size)
    }

    fn free_space(&mut self) -> u64 {
        self.capacity - self.space_taken(&self.files)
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

    fn backup(&mut self, folder: &str) -> usize {
        let id = self.backup_count;
        self.backup_count += 1;
        let files =
            self.files_in(folder).map(|(path, file)| (path.clone(), file.clone())).collect();
        self.backups.insert(id, Backup { folder: folder.to_string(), files });
        id
    }

    fn restore(&mut self, id: usize) -> bool {
        let Some(backup) = self.backups.get(&id) else { return false };
        let mut files = self.files.clone();
        files.retain(|path, _| !path.starts_with(&backup.folder));
        files.extend(backup.files.clone());
        self.commit(files)
    }

    fn drop_backup(&mut self, id: usize) -> bool {
        self.backups.remove(&id).is_some()
    }
}

fn main() {
    school_drive_4::run::<Disk>();
}
