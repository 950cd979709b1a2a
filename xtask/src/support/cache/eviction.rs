//! Keeping the caches within their size limit, by removing the least recently used entries.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::checksum::{CHECKSUM_FILE, Checksum, size_on_disk};
use crate::support::{files, lock};

pub struct CacheLimit {
    bytes: u64,
    /// The number of entries is limited too, since storing one looks at all of them.
    entries: usize,
}

/// The limit is under 1 GB, which leaves room for the builds that are in use.
pub const LIMIT: CacheLimit = CacheLimit { bytes: 900_000_000, entries: 1000 };

/// How long an unlocked staging folder is kept. It has no lock for a moment after it is made.
const STAGE_GRACE: Duration = Duration::from_secs(60);

/// Removes old entries and abandoned staging folders. A failure costs only space, and is ignored.
pub fn evict(root: &Path, limit: CacheLimit) {
    let mut entries = Vec::new();
    for folder in WalkDir::new(root).min_depth(1).max_depth(2).into_iter().flatten() {
        let name = files::name(folder.path());
        let is_key = name.len() == 16 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        // A folder inside a staging folder has no lock of its own, and is removed with its parent.
        let is_in_stage = files::name(&folder.path().with_file_name("")).starts_with(files::STAGE);
        if folder.file_type().is_dir() && !is_in_stage && (is_key || name.starts_with(files::STAGE))
        {
            entries.push(DiskUsage::of(folder.into_path()));
        }
    }
    entries.sort_by_key(|entry| Reverse(entry.last_used));

    let (mut bytes, mut count) = (0, 0);
    for entry in entries {
        let is_stage = files::name(&entry.dir).starts_with(files::STAGE);
        let is_unwanted = if is_stage {
            entry.last_used.elapsed().is_ok_and(|age| age > STAGE_GRACE)
        } else {
            bytes + entry.bytes > limit.bytes || count >= limit.entries
        };
        if is_unwanted {
            remove_unless_used(&entry.dir);
        }
        if entry.dir.exists() {
            bytes += entry.bytes;
            count += 1;
        }
    }
}

/// The caller holds the cache's lock, so no command can begin to use the entry meanwhile.
pub fn remove_unless_used(dir: &Path) {
    if !lock::is_held(&dir.join(CHECKSUM_FILE)) {
        _ = fs::remove_dir_all(dir);
    }
}

struct DiskUsage {
    dir: PathBuf,
    bytes: u64,
    last_used: SystemTime,
}

impl DiskUsage {
    fn of(dir: PathBuf) -> Self {
        let mut bytes = 0;
        if let Some(checksum) = Checksum::read(&dir) {
            bytes = checksum.bytes;
        } else {
            for file in WalkDir::new(&dir).into_iter().flatten() {
                bytes += file.metadata().map_or(0, |file| size_on_disk(file.len()));
            }
        }
        let stamp = dir.join(CHECKSUM_FILE).metadata().or_else(|_| dir.metadata());
        let last_used = stamp.and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        DiskUsage { dir, bytes, last_used }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::cache::Cache;

    #[test]
    fn the_least_recently_used_go_first_whatever_their_kind_unless_in_use() {
        let root = tempfile::tempdir().unwrap();
        let caches = [Cache::new(root.path(), "even"), Cache::new(root.path(), "odd")];
        let make = |key: usize| {
            let fill = |dir: &Path| files::create(&dir.join("data"), &[0; 100]);
            caches[key % 2].entry(&key, fill).unwrap()
        };
        let _in_use = make(0);
        for key in [1, 2, 3, 4, 1] {
            make(key);
        }
        evict(root.path(), CacheLimit { bytes: 10_000, entries: 10 });
        let kept: Vec<usize> = (0..5).filter(|key| caches[key % 2].find(key).is_some()).collect();
        assert_eq!(kept, [0, 1, 4]);
    }

    #[test]
    #[cfg(unix)]
    fn a_sweep_leaves_what_lies_in_a_stage_that_is_in_use() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(root.path(), "running");
        let stage = cache.stage().unwrap();
        let inner = files::stage(&stage.dir).unwrap();
        fs::File::open(inner.path()).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        cache.sweep();
        assert!(inner.path().exists());
    }
}
