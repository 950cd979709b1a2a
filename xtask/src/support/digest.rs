//! Hashes of values and files, for telling whether something has changed.

use std::fs::{self, Metadata};
use std::hash::Hash;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

/// A 128-bit hash. It is not cryptographic: it detects accidents, but not forgery.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Digest(u128);

impl Digest {
    pub fn of(value: &impl Hash) -> Self {
        let mut hasher = Xxh3::new();
        value.hash(&mut hasher);
        Digest(hasher.digest128())
    }

    /// Hashes a file's contents. Returns `None` if the file cannot be read.
    pub fn of_file(path: &Path) -> Option<Self> {
        // Reading a pipe might never end.
        if !path.is_file() {
            return None;
        }
        Some(Digest(xxh3_128(&fs::read(path).ok()?)))
    }

    /// Hashes a file's identity, size and time of last change. This suits a file that is too large
    /// to read each time, such as a compiler. Returns `None` if the file does not exist.
    pub fn of_stamp(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Digest::of(&(file_id(path, &file), file.len(), changed_at(&file))))
    }
}

impl std::fmt::Display for Digest {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// Whether the file was written, replaced or removed between `moment` and now.
pub fn changed_since(path: &Path, moment: SystemTime) -> bool {
    let Ok(file) = path.metadata() else { return true };
    (moment..=SystemTime::now()).contains(&changed_at(&file))
}

/// The inode is free to get, unlike the canonical path, and a build may have hundreds of headers.
#[cfg(unix)]
fn file_id(_path: &Path, file: &Metadata) -> impl Hash {
    std::os::unix::fs::MetadataExt::ino(file)
}

#[cfg(not(unix))]
fn file_id(path: &Path, _file: &Metadata) -> impl Hash {
    dunce::canonicalize(path).ok()
}

/// Unlike the modification time, the ctime cannot be set back, and a rename updates it too.
#[cfg(unix)]
fn changed_at(file: &Metadata) -> SystemTime {
    use std::os::unix::fs::MetadataExt;
    let since_1970 = std::time::Duration::new(file.ctime() as u64, file.ctime_nsec() as u32);
    SystemTime::UNIX_EPOCH.checked_add(since_1970).unwrap_or(SystemTime::UNIX_EPOCH)
}

#[cfg(not(unix))]
fn changed_at(file: &Metadata) -> SystemTime {
    file.modified().unwrap_or(SystemTime::UNIX_EPOCH)
}
