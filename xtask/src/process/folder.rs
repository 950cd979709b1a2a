//! The empty folder in which a program starts.

use std::fs::{self, Permissions};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub struct EmptyFolder {
    pub path: PathBuf,
    /// As they were when it was made.
    permissions: Permissions,
    number: u64,
}

impl EmptyFolder {
    pub fn new(scratch: &Path) -> Result<Self> {
        Self::numbered(scratch, 0)
    }

    fn numbered(scratch: &Path, number: u64) -> Result<Self> {
        let path = scratch.join(format!("run-{number}"));
        fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(EmptyFolder { permissions: fs::metadata(&path)?.permissions(), path, number })
    }

    /// Undoes whatever a program did to it. Few do anything, and looking is cheaper than making.
    pub fn reset(&mut self, scratch: &Path) -> Result<()> {
        if !self.is_untouched() {
            remove(&self.path);
            // Under a new name it is empty even if some of the old one would not go.
            *self = Self::numbered(scratch, self.number + 1)?;
        }
        Ok(())
    }

    fn is_untouched(&self) -> bool {
        let Ok(metadata) = fs::symlink_metadata(&self.path) else { return false };
        let Ok(mut entries) = fs::read_dir(&self.path) else { return false };
        metadata.is_dir() && metadata.permissions() == self.permissions && entries.next().is_none()
    }
}

/// Removes all that it can of a folder, read-only and unreadable parts included.
pub fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        #[cfg(unix)]
        unlock(folder);
        _ = fs::remove_dir_all(folder);
    }
}

/// Gives the owner every right to `folder` and the folders in it. It follows no link.
#[cfg(unix)]
fn unlock(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let mut pending = vec![folder.to_path_buf()];
    while let Some(path) = pending.pop() {
        if path.is_symlink() || !path.is_dir() {
            continue;
        }
        _ = fs::set_permissions(&path, Permissions::from_mode(0o700));
        let Ok(entries) = fs::read_dir(&path) else { continue };
        for entry in entries.flatten() {
            pending.push(entry.path());
        }
    }
}
