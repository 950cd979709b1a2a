//! One command at a time in a folder that cargo builds into.
//!
//! Cargo's own lock ends with its build, before the results are checked and set aside.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::messages::Report;
use crate::support::files;

/// Holds the path of cargo's folder, if its own settings put that elsewhere. Other workspaces
/// may build there too, so that is where the lock has to be.
const NOTE_FILE: &str = "receipts/.elsewhere";

pub struct Turn {
    lock: File,
    /// The lock stands for all below this.
    dir: PathBuf,
    cache_root: PathBuf,
}

impl Turn {
    pub fn wait(cache_root: &Path) -> Result<Self> {
        let noted =
            PathBuf::from(fs::read_to_string(cache_root.join(NOTE_FILE)).unwrap_or_default());
        let (dir, lock_path) = if noted.is_dir() {
            (noted.clone(), noted.join(".xtask-lock"))
        } else {
            (cache_root.with_file_name(""), cache_root.join("receipts/.lock"))
        };
        Ok(Turn { lock: files::lock(&lock_path)?, dir, cache_root: cache_root.to_path_buf() })
    }

    pub fn covers(&self, report: &Report) -> bool {
        let Some(dir) = output_dir(report) else { return true };
        dir.starts_with(&self.dir) || dir.starts_with(&self.cache_root)
    }

    /// Gives up this turn, and waits for one where the report's files are.
    pub fn move_to(&mut self, report: &Report) -> Result<()> {
        let dir = output_dir(report).unwrap_or(&self.dir);
        files::replace(&self.cache_root.join(NOTE_FILE), dir.to_string_lossy().as_bytes())?;
        self.lock.unlock()?;
        *self = Turn::wait(&self.cache_root)?;
        Ok(())
    }
}

/// The folder of what was asked for, as against what that depends on.
fn output_dir(report: &Report) -> Option<&Path> {
    let last = report.artifacts.last()?;
    let dir = last.main_file().parent()?;
    if dir.ends_with("release") { Some(dir) } else { None }
}
