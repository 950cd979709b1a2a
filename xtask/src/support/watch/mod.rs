//! Noticing that files have changed.

mod saves;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::support::files;

pub use saves::Saves;

/// A solution may lie in a home folder, with a great deal below it.
const MOST_NEIGHBOURS: usize = 500;

/// The files in `dir` and below it, the nearest first, less what tools have put there.
pub fn neighbours(dir: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut waiting = VecDeque::from([dir.to_path_buf()]);
    let mut seen = 0;
    while let Some(dir) = waiting.pop_front() {
        let mut entries = files::entries(&dir).unwrap_or_default();
        entries.sort();
        seen += entries.len();
        for path in entries {
            if !path.is_dir() {
                found.push(path);
            } else if !path.ends_with("target") && !path.ends_with("node_modules") {
                waiting.push_back(path);
            }
        }
        if seen >= MOST_NEIGHBOURS {
            break;
        }
    }
    found
}

/// Whether this program's own output is redirected to the file.
#[cfg(unix)]
pub fn is_own_output(path: &Path) -> bool {
    use std::fs::File;
    use std::io::{stderr, stdout};
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let Ok(file) = path.metadata() else { return false };
    for stream in [stdout().as_fd(), stderr().as_fd()] {
        if let Ok(copy) = stream.try_clone_to_owned()
            && let Ok(output) = File::from(copy).metadata()
            && (output.dev(), output.ino()) == (file.dev(), file.ino())
        {
            return true;
        }
    }
    false
}

#[cfg(not(unix))]
pub fn is_own_output(_: &Path) -> bool {
    false
}
