//! Copy, change, check, commit: a change is made on a copy of the map of files, and the copy is
//! kept only if it fits. The space taken is computed, so there is no total to keep in step.
//!
//! O(n) time for the slowest call; O(n) memory, where n is the number of files.

use std::collections::HashMap;

use school_drive::Drive;

#[derive(Clone)]
struct File {
    size: u64,
}

/// By path.
type Files = HashMap<String, File>;

struct Disk {
    capacity: u64,
    files: Files,
}

impl Disk {
    fn space_taken(files: &Files) -> u64 {
        files.values().map(|file| file.size).sum()
    }

    /// Makes `files` the current files, unless they break a limit.
    fn commit(&mut self, files: Files) -> bool {
        let fits = Self::space_taken(&files) <= self.capacity;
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
}

impl Drive for Disk {
    fn new(capacity: u64) -> Self {
        Disk { capacity, files: Files::new() }
    }

    fn write(&mut self, path: &str, size: u64) -> bool {
        self.try_put(path, File { size })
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
}

fn main() {
    school_drive::run::<Disk>();
}
