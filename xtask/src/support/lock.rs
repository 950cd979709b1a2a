//! File locks, used by the rules of Windows, which are the strictest:
//!
//! 1. A handle that may only append cannot be locked, nor truncated.
//! 2. A locked file cannot be written through a second handle. Under an exclusive lock it cannot be
//!    read through one either. A shared lock forbids even its own handle to write.
//! 3. An open file, and any folder above it, cannot be renamed, replaced or removed.
//!
//! clippy.toml keeps all locking in this file, and a test enforces these rules on Linux.

#![expect(clippy::disallowed_methods, reason = "this is the one place that locks")]

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};

use super::files::{self, STAGE, shown};

/// Waits for an exclusive lock on the file, which is made if it is missing. The lock lasts until
/// the result is dropped, and only that handle may read or write the file meanwhile.
pub fn exclusive(path: &Path) -> Result<File> {
    let file = open(path).and_then(|file| file.lock().map(|()| file));
    file.with_context(|| format!("cannot lock {}", shown(path)))
}

/// Like [`exclusive`], for a shared lock, under which nobody may write the file.
pub fn shared(path: &Path) -> Result<File> {
    let file = open(path).with_context(|| format!("cannot write {}", shown(path)))?;
    // Some network file systems have no locks.
    _ = file.lock_shared();
    Ok(file)
}

/// Opens a file that exists, after any exclusive lock on it has ended.
pub fn open_to_read(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    _ = file.lock_shared();
    Ok(file)
}

/// Like [`exclusive`], for a folder. Where the system can lock the folder itself, no file is made.
pub fn folder(dir: &Path) -> Result<File> {
    if let Ok(folder) = File::open(dir)
        && folder.lock().is_ok()
    {
        return Ok(folder);
    }
    let hidden = dir.join(format!("{STAGE}lock"));
    let file = exclusive(&hidden.join("lock"))?;
    files::replace(&hidden.join(".gitignore"), b"*\n")?;
    Ok(file)
}

/// Whether any handle has a lock on the file at this moment.
pub fn is_held(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

fn open(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.with_file_name(""))?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
