//! Noticing that one file was saved.
//!
//! A look at each tick costs next to nothing, and works on shared and network folders too, of
//! which the system reports no changes.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    modified: SystemTime,
    length: u64,
}

pub struct WatchedFile {
    pub path: PathBuf,
    /// The version that has been acted on.
    known: Option<Stamp>,
    last_look: Option<Stamp>,
}

impl WatchedFile {
    pub fn new(path: PathBuf) -> Self {
        let stamp = stamp(&path);
        WatchedFile { path, known: stamp, last_look: stamp }
    }

    /// True once for each save. Editors save in several steps, so two looks have to agree.
    pub fn was_saved(&mut self) -> bool {
        let stamp = stamp(&self.path);
        let is_settled = stamp.is_some() && stamp == self.last_look;
        self.last_look = stamp;
        if !is_settled || stamp == self.known {
            return false;
        }
        self.known = stamp;
        true
    }

    pub fn has_changed(&self) -> bool {
        stamp(&self.path) != self.known
    }

    /// For a run that is about to read the file: a save just before it is no news.
    pub fn catch_up(&mut self) {
        self.known = stamp(&self.path);
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some(Stamp { modified: metadata.modified().ok()?, length: metadata.len() })
}
