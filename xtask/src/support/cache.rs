//! Folders of things that took time to make, found again by what they were made from.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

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

    /// The folder for `key`, which `fill` fills if it is new. An entry is whole or absent.
    /// If `fill` declines with an inner error, nothing is kept.
    pub fn entry<E>(
        &self,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<Result<(), E>>,
    ) -> Result<Result<PathBuf, E>> {
        let entry = self.own_folder(key);
        if !entry.is_dir() {
            let stage = files::stage(&self.0)?;
            if let Err(declined) = fill(stage.path())? {
                return Ok(Err(declined));
            }
            self.prune()?;
            // Another run may have got there first, and its entry is as good.
            if let Err(error) = fs::rename(stage.path(), &entry)
                && !entry.is_dir()
            {
                return Err(error).with_context(|| format!("cannot write {}", shown(&entry)));
            }
        }
        Ok(Ok(entry))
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
