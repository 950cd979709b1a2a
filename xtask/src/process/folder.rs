//! The empty folder in which a program starts.

use std::fs::{self, Permissions};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub struct EmptyFolder {
    pub path: PathBuf,
    /// The folder's permissions when it was created.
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

    /// Undoes whatever a program did to the folder. Few programs touch it, and checking is cheaper
    /// than recreating it.
    pub fn reset(&mut self, scratch: &Path) -> Result<()> {
        if !self.is_untouched() {
            remove(&self.path);
            // A new name gives an empty folder even if part of the old one could not be removed.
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

/// Removes as much of a folder as possible, including read-only and unreadable parts.
pub fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        #[cfg(unix)]
        make_removable(folder);
        _ = fs::remove_dir_all(folder);
    }
}

/// Gives the owner all permissions on `folder` and its subfolders, without following symlinks.
#[cfg(unix)]
fn make_removable(folder: &Path) {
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
