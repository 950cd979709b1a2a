//! Folders of things that took time to make, found again by what they were made from.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::support::files::{self, shown};

/// The oldest entries beyond this many are removed.
const ENTRIES_KEPT: usize = 100;

pub struct Cache(pub PathBuf);

/// Tells one state of a file from the next without reading it.
pub fn stamp(path: &Path) -> impl Hash + use<> {
    let metadata = path.metadata().ok();
    (path.to_path_buf(), metadata.map(|file| (file.len(), file.modified().ok())))
}

impl Cache {
    /// The user's own cache folder, for work outside any workspace.
    pub fn of_user() -> Result<Self> {
        let set = |name| std::env::var_os(name).map(PathBuf::from).filter(|dir| dir.is_absolute());
        let base = set("XDG_CACHE_HOME")
            .or_else(|| set("LOCALAPPDATA"))
            .or_else(|| Some(std::env::home_dir()?.join(".cache")))
            .context("there is no home folder to keep builds in; set XDG_CACHE_HOME")?;
        Ok(Cache(base.join("whetstone")))
    }

    /// Where the entry for `key` is, or would be.
    pub fn own_folder(&self, key: impl Hash) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), key).hash(&mut hasher);
        self.0.join(format!("{:016x}", hasher.finish()))
    }

    pub fn find(&self, key: &impl Hash) -> Option<PathBuf> {
        Some(self.own_folder(key)).filter(|entry| entry.is_dir())
    }

    /// A folder to fill and then [`store`](Self::store). If it is dropped, nothing is kept.
    pub fn stage(&self) -> Result<TempDir> {
        files::stage(&self.0)
    }

    /// Makes `stage` the entry for `key`, all at once.
    pub fn store(&self, key: &impl Hash, stage: TempDir) -> Result<PathBuf> {
        self.prune()?;
        let entry = self.own_folder(key);
        // Another run may have got there first, and its entry is as good.
        if let Err(error) = fs::rename(stage.path(), &entry)
            && !entry.is_dir()
        {
            return Err(error).with_context(|| format!("cannot write {}", shown(&entry)));
        }
        Ok(entry)
    }

    /// The folder for `key`, which `fill` fills if it is new.
    pub fn entry(
        &self,
        key: &impl Hash,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        if let Some(entry) = self.find(key) {
            return Ok(entry);
        }
        let stage = self.stage()?;
        fill(stage.path())?;
        self.store(key, stage)
    }

    fn prune(&self) -> Result<()> {
        let mut entries = files::entries(&self.0)?;
        entries.sort_by_cached_key(|dir| dir.metadata().and_then(|dir| dir.modified()).ok());
        for old in entries.iter().rev().skip(ENTRIES_KEPT) {
            // Out of sight first, so that no run finds half of it.
            _ = fs::rename(old, files::stage(&self.0)?.path().join("old"));
        }
        Ok(())
    }
}
