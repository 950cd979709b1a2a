//! Files that the runner writes again and again, and that a user may edit in between.
//!
//! A hidden file beside each one holds the digest of what the runner last wrote.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::support::digest::Digest;
use crate::support::files;

/// Writes `bytes` to `path`. Any text there that the runner did not write is backed up first.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let last_written = stored_digest(path);
    if path.is_file() && files::read(path)? == bytes {
        // The file is not touched, or a watcher would take that for a save.
        return if last_written.is_none() { store_digest(path) } else { Ok(()) };
    }
    if path.is_file() && last_written != digest(path) {
        back_up(path, &path.with_file_name(format!("old-{}", files::name(path))))?;
    }
    // Otherwise a kill before the new digest is stored would make the file look edited.
    _ = fs::remove_file(digest_path(path));
    files::replace(path, bytes)?;
    store_digest(path)
}

/// Whether the file is known to have changed since [`write`] wrote it.
pub fn is_edited(path: &Path) -> bool {
    stored_digest(path).is_some_and(|stored| Some(stored) != digest(path))
}

/// Copies `original` to `backup`, or to a numbered name such as `old-2.rs` if another text is
/// there. Returns the path of the copy.
pub fn back_up(original: &Path, backup: &Path) -> Result<PathBuf> {
    let bytes = files::read(original)?;
    let stem = backup.file_stem().unwrap_or_default().to_string_lossy();
    let mut copy = backup.to_path_buf();
    for number in 2.. {
        if !copy.exists() {
            files::create(&copy, &bytes)?;
        }
        if files::read(&copy)? == bytes {
            break;
        }
        copy.set_file_name(format!("{stem}-{number}"));
        copy.set_extension(files::extension(backup));
    }
    Ok(copy)
}

fn digest(path: &Path) -> Option<String> {
    Some(Digest::of_file(path)?.to_string())
}

fn stored_digest(path: &Path) -> Option<String> {
    fs::read_to_string(digest_path(path)).ok()
}

fn store_digest(path: &Path) -> Result<()> {
    files::replace(&digest_path(path), digest(path).unwrap_or_default().as_bytes())
}

fn digest_path(path: &Path) -> PathBuf {
    path.with_file_name(format!(".{}.digest", files::name(path)))
}
