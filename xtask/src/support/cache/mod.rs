//! A cache on disk. Each entry is a folder, found by a key that describes what it was made from.
//!
//! Anything may damage or delete an entry. So each has a checksum of all its files, and is used
//! only while that matches. A command locks the entries that it uses, and no other command removes
//! a locked entry.

mod checksum;
mod eviction;

use std::fs::{self, File};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::digest::Digest;
use super::{files, lock};
use checksum::{CHECKSUM_FILE, Checksum};

pub struct Cache {
    /// The folder of all kinds of entry, which share one size limit.
    root: PathBuf,
    dir: PathBuf,
}

/// A folder in the cache, which no other command removes until this value is dropped.
#[derive(Debug)]
pub struct Entry {
    pub dir: PathBuf,
    lock: File,
    /// Removes the folder on drop, if it was never stored.
    temporary: Option<TempDir>,
}

impl Cache {
    pub fn new(root: &Path, kind: &str) -> Self {
        Cache { root: root.to_path_buf(), dir: root.join(kind) }
    }

    /// The user's own cache folder, for work outside any workspace.
    pub fn of_user() -> Result<Self> {
        let set = |name| std::env::var_os(name).map(PathBuf::from).filter(|dir| dir.is_absolute());
        let base = set("XDG_CACHE_HOME")
            .or_else(|| set("LOCALAPPDATA"))
            .or_else(|| Some(std::env::home_dir()?.join(".cache")))
            .context("there is no home folder to keep builds in; set XDG_CACHE_HOME")?;
        Ok(Cache::new(&base.join("whetstone"), "solutions"))
    }

    /// Returns the entry for `key`, or `None` if it is missing or damaged.
    pub fn find(&self, key: &impl Hash) -> Option<Entry> {
        let dir = self.path_for(key);
        let (checksum, entry) = {
            let _no_eviction = lock::shared(&self.lock_path());
            (Checksum::read(&dir)?, Entry::open(dir).ok()?)
        };
        (Checksum::of(&entry.dir).ok()? == checksum).then_some(entry)
    }

    /// Makes a staging folder: an empty, private one to use for a while or to [`store`](Self::store).
    pub fn stage(&self) -> Result<Entry> {
        let temporary = files::stage(&self.dir)?;
        let entry = Entry::open(temporary.path().to_path_buf())?;
        Ok(Entry { temporary: Some(temporary), ..entry })
    }

    /// Atomically makes `stage` the entry for `key`. If another command is using the entry for that
    /// key, returns the staging folder itself, which is removed after use.
    pub fn store(&self, key: &impl Hash, stage: Entry) -> Result<Entry> {
        let checksum = Checksum::of(&stage.dir)?;
        // The entry is unlocked for a moment below, and this lock keeps others from evicting it.
        let _cache_lock = lock::exclusive(&self.lock_path());
        eviction::evict(&self.root, eviction::LIMIT);

        let path = self.path_for(key);
        eviction::remove_unless_used(&path);
        // A locked file may not be written, and its folder may not be renamed.
        let Entry { dir, lock, temporary } = stage;
        drop(lock);
        checksum.write(&dir)?;
        if fs::rename(&dir, &path).is_ok() {
            return Entry::open(path);
        }
        Ok(Entry { temporary, ..Entry::open(dir)? })
    }

    /// Returns the entry for `key`. If it is missing or damaged, `fill` first makes its files.
    pub fn entry(&self, key: &impl Hash, fill: impl FnOnce(&Path) -> Result<()>) -> Result<Entry> {
        if let Some(entry) = self.find(key) {
            return Ok(entry);
        }
        let stage = self.stage()?;
        fill(&stage.dir)?;
        self.store(key, stage)
    }

    /// Opens an entry that has no checksum, for a tool that keeps its own cache there.
    pub fn open_folder(&self, key: &impl Hash) -> Result<Entry> {
        let _no_eviction = lock::shared(&self.lock_path());
        Entry::open(self.path_for(key))
    }

    /// Removes the staging folders that killed commands have left in this cache.
    pub fn sweep(&self) {
        let _cache_lock = lock::exclusive(&self.lock_path());
        eviction::evict(&self.dir, eviction::LIMIT);
    }

    /// The file whose lock is exclusive while entries are removed, and shared while one is opened.
    fn lock_path(&self) -> PathBuf {
        self.root.join(".lock")
    }

    fn path_for(&self, key: &impl Hash) -> PathBuf {
        let name = Digest::of(&(env!("CARGO_PKG_VERSION"), key)).to_string();
        self.dir.join(&name[..16])
    }
}

impl Entry {
    fn open(dir: PathBuf) -> Result<Self> {
        let lock = lock::shared(&dir.join(CHECKSUM_FILE))?;
        _ = lock.set_modified(SystemTime::now());
        Ok(Entry { dir, lock, temporary: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(dir: &Path) -> Result<()> {
        files::create(&dir.join("deep/a"), b"one")?;
        files::create(&dir.join("b"), b"two")
    }

    #[test]
    fn any_damage_is_noticed_and_repaired() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(root.path(), "things");
        let damages: [fn(&Path) -> std::io::Result<()>; 6] = [
            |dir| fs::remove_file(dir.join("deep/a")),
            |dir| fs::write(dir.join("b"), "TWO"),
            |dir| fs::write(dir.join("c"), ""),
            |dir| fs::rename(dir.join("b"), dir.join("c")),
            |dir| fs::write(dir.join(CHECKSUM_FILE), ""),
            |dir| fs::remove_file(dir.join(CHECKSUM_FILE)),
        ];
        for damage in damages {
            let dir = cache.entry(&"key", fill).unwrap().dir;
            assert!(cache.find(&"key").is_some());
            damage(&dir).unwrap();
            assert!(cache.find(&"key").is_none());
        }
    }

    #[test]
    fn an_entry_in_use_is_not_replaced() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(root.path(), "things");
        let first = cache.entry(&"key", fill).unwrap();
        let stage = cache.stage().unwrap();
        fs::write(stage.dir.join("b"), "new").unwrap();
        let second = cache.store(&"key", stage).unwrap();
        assert_eq!(fs::read(first.dir.join("b")).unwrap(), b"two");
        assert_eq!(fs::read(second.dir.join("b")).unwrap(), b"new");
    }
}
