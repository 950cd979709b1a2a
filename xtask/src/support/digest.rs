//! Short stand-ins for contents, to tell whether something has changed.

use std::fs::{self, Metadata};
use std::hash::Hash;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

/// It guards against accidents, and not against forgery.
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

    /// None if it cannot be read.
    pub fn of_file(path: &Path) -> Option<Self> {
        // A pipe would never end.
        if !path.is_file() {
            return None;
        }
        Some(Digest(xxh3_128(&fs::read(path).ok()?)))
    }

    /// For a file too large to read each time, such as a compiler: where it really lies, and
    /// when it last changed.
    pub fn of_stamp(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Digest::of(&(place(path, &file), file.len(), changed_at(&file))))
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

/// Tells one file from another. An inode costs nothing, and a build may have hundreds of headers.
#[cfg(unix)]
fn place(_path: &Path, file: &Metadata) -> impl Hash {
    std::os::unix::fs::MetadataExt::ino(file)
}

#[cfg(not(unix))]
fn place(path: &Path, _file: &Metadata) -> impl Hash {
    path.canonicalize().ok()
}

/// Unlike the time of modification, this cannot be set back, and a rename moves it too.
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
