//! Folders of things that took time to make, found again by what they were made from.
//!
//! Anyone may damage or delete them. So an entry is sealed with a digest of all that it holds,
//! and is used only while that still fits. A command locks the entries that it uses, and no
//! other command removes a locked one.

mod eviction;

use std::fs::{self, File};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::digest::Digest;
use super::files::{self, shown};

/// Holds a [`Seal`]. It is also what is locked, and its time is the entry's last use.
const SEAL_FILE: &str = ".seal";

pub struct Cache {
    /// All the kinds of entry below this share one allowance of disk.
    root: PathBuf,
    dir: PathBuf,
}

/// A folder that is safe from other commands until this is dropped.
#[derive(Debug)]
pub struct Entry {
    pub dir: PathBuf,
    lock: File,
    /// Removes the folder, if it was never stored.
    temporary: Option<TempDir>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Seal {
    contents: Digest,
    bytes: u64,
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

    /// The entry for `key`, if it is there and whole.
    pub fn find(&self, key: &impl Hash) -> Option<Entry> {
        let dir = self.place_of(key);
        let seal = Seal::read(&dir)?;
        let entry = Entry::open(dir).ok()?;
        (Seal::of(&entry.dir).ok()? == seal).then_some(entry)
    }

    /// An empty folder of one's own, to use for a while or to [`store`](Self::store).
    pub fn stage(&self) -> Result<Entry> {
        let temporary = files::stage(&self.dir)?;
        let entry = Entry::open(temporary.path().to_path_buf())?;
        Ok(Entry { temporary: Some(temporary), ..entry })
    }

    /// Makes `stage` the entry for `key`, all at once. While another command uses an entry of
    /// that key, the stage serves as it is, and is not kept.
    pub fn store(&self, key: &impl Hash, stage: Entry) -> Result<Entry> {
        let seal_path = stage.dir.join(SEAL_FILE);
        fs::write(&seal_path, serde_json::to_vec(&Seal::of(&stage.dir)?)?)
            .with_context(|| format!("cannot write {}", shown(&seal_path)))?;
        // Or another command could remove the entry in the moment when it has no lock of its own.
        let _turn = files::lock(&self.root.join(".lock")).ok();
        eviction::evict(&self.root, eviction::ALLOWANCE);

        let place = self.place_of(key);
        eviction::remove_unless_used(&place);
        // Windows renames no folder in which a file is open.
        let Entry { dir, lock, temporary } = stage;
        drop(lock);
        if fs::rename(&dir, &place).is_ok() {
            return Entry::open(place);
        }
        Ok(Entry { temporary, ..Entry::open(dir)? })
    }

    /// The entry for `key`, which `fill` fills if it is new or damaged.
    pub fn entry(&self, key: &impl Hash, fill: impl FnOnce(&Path) -> Result<()>) -> Result<Entry> {
        if let Some(entry) = self.find(key) {
            return Ok(entry);
        }
        let stage = self.stage()?;
        fill(&stage.dir)?;
        self.store(key, stage)
    }

    /// A folder with no seal, for a tool that keeps a cache of its own in it.
    pub fn open_folder(&self, key: &impl Hash) -> Result<Entry> {
        let dir = self.place_of(key);
        fs::create_dir_all(&dir).with_context(|| format!("cannot make {}", shown(&dir)))?;
        Entry::open(dir)
    }

    /// Removes the stages of this kind that killed commands have left.
    pub fn sweep(&self) {
        eviction::evict(&self.dir, eviction::ALLOWANCE);
    }

    fn place_of(&self, key: &impl Hash) -> PathBuf {
        let name = Digest::of(&(env!("CARGO_PKG_VERSION"), key)).to_string();
        self.dir.join(&name[..16])
    }
}

impl Entry {
    fn open(dir: PathBuf) -> Result<Self> {
        let path = dir.join(SEAL_FILE);
        let lock = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let lock = lock.with_context(|| format!("cannot write {}", shown(&path)))?;
        // Some network file systems have no locks.
        _ = lock.lock_shared();
        _ = lock.set_modified(SystemTime::now());
        Ok(Entry { dir, lock, temporary: None })
    }
}

impl Seal {
    fn of(dir: &Path) -> Result<Seal> {
        let (mut files, mut bytes) = (Vec::new(), 0);
        for file in WalkDir::new(dir).sort_by_file_name() {
            let file = file?;
            let name = file.path().strip_prefix(dir)?.to_path_buf();
            if !file.file_type().is_dir() && name != Path::new(SEAL_FILE) {
                bytes += eviction::on_disk(file.metadata()?.len());
                files.push((name, files::is_executable(file.path()), Digest::of_file(file.path())));
            }
        }
        Ok(Seal { contents: Digest::of(&files), bytes })
    }

    fn read(dir: &Path) -> Option<Seal> {
        serde_json::from_slice(&fs::read(dir.join(SEAL_FILE)).ok()?).ok()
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
    fn any_damage_is_noticed_and_mended() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(root.path(), "things");
        let damages: [fn(&Path) -> std::io::Result<()>; 6] = [
            |dir| fs::remove_file(dir.join("deep/a")),
            |dir| fs::write(dir.join("b"), "TWO"),
            |dir| fs::write(dir.join("c"), ""),
            |dir| fs::rename(dir.join("b"), dir.join("c")),
            |dir| fs::write(dir.join(SEAL_FILE), ""),
            |dir| fs::remove_file(dir.join(SEAL_FILE)),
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
