//! The checksum of a cache entry, which shows whether its files are still as they were stored.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::support::digest::Digest;
use crate::support::files::{self, shown};

/// The file that holds an entry's [`Checksum`]. It is also the entry's lock file, and its
/// modification time is the entry's last use.
pub const CHECKSUM_FILE: &str = ".seal";

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Checksum {
    contents: Digest,
    /// The size of the entry on disk.
    pub bytes: u64,
}

impl Checksum {
    /// Computes the checksum of the files in `dir`.
    pub fn of(dir: &Path) -> Result<Self> {
        let (mut files, mut bytes) = (Vec::new(), 0);
        for file in WalkDir::new(dir).sort_by_file_name() {
            let file = file?;
            let name = file.path().strip_prefix(dir)?.to_path_buf();
            if !file.file_type().is_dir() && name != Path::new(CHECKSUM_FILE) {
                bytes += size_on_disk(file.metadata()?.len());
                files.push((name, files::is_executable(file.path()), Digest::of_file(file.path())));
            }
        }
        Ok(Checksum { contents: Digest::of(&files), bytes })
    }

    /// Reads the checksum that is stored in `dir`. Returns `None` if it is missing or damaged.
    pub fn read(dir: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(dir.join(CHECKSUM_FILE)).ok()?).ok()
    }

    pub fn write(&self, dir: &Path) -> Result<()> {
        let path = dir.join(CHECKSUM_FILE);
        fs::write(&path, serde_json::to_vec(self)?)
            .with_context(|| format!("cannot write {}", shown(&path)))
    }
}

/// Rounds up to whole blocks, which matters because most hidden tests are tiny.
pub fn size_on_disk(length: u64) -> u64 {
    length.next_multiple_of(4096)
}
