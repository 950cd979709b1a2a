//! Waiting for files to be saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::support::files::{self, shown};

/// Editors save in several steps; this much quiet ends one save.
const SETTLE: Duration = Duration::from_millis(10);

/// Saves queue up from the moment that a path is added, so none made during a run is lost.
pub struct Saves {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    watched: Vec<PathBuf>,
}

impl Saves {
    pub fn new() -> Result<Self> {
        let (sender, events) = mpsc::channel();
        // Judging opens every case, which would only fill the queue.
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let written = EventKind::Access(AccessKind::Close(AccessMode::Write));
            if !event.as_ref().is_ok_and(|event| event.kind.is_access() && event.kind != written) {
                _ = sender.send(event);
            }
        });
        Ok(Saves { watcher: watcher.context("cannot watch files")?, events, watched: Vec::new() })
    }

    /// Watches a folder with all below it, or one file.
    pub fn watch(&mut self, path: &Path) -> Result<()> {
        let cannot = || format!("cannot watch {}", shown(path));
        let path = path.canonicalize().with_context(cannot)?;
        // An editor may save by replacing the file, which only its folder sees.
        let (dir, mode) = match path.parent() {
            Some(dir) if !path.is_dir() => (dir, RecursiveMode::NonRecursive),
            _ => (&*path, RecursiveMode::Recursive),
        };
        if !self.watched.iter().any(|earlier| dir.starts_with(earlier)) {
            self.watcher.watch(dir, mode).with_context(cannot)?;
        }
        self.watched.push(path);
        Ok(())
    }

    /// Waits for a save, and gives all that has changed since the last call.
    pub fn wait(&self) -> Result<BTreeSet<PathBuf>> {
        let mut changed = BTreeSet::new();
        loop {
            let event = if changed.is_empty() {
                self.events.recv().context("the watcher has stopped")?
            } else if let Ok(event) = self.events.recv_timeout(SETTLE) {
                event
            } else {
                return Ok(changed);
            };
            match event {
                Ok(event) if !event.need_rescan() => {
                    changed.extend(event.paths.into_iter().filter(|path| self.matters(path)));
                }
                // Events were missed, so anything may have changed.
                _ => changed.extend(self.watched.iter().cloned()),
            }
        }
    }

    fn matters(&self, path: &Path) -> bool {
        let is_litter = |part: &std::ffi::OsStr| files::is_litter(&part.to_string_lossy());
        let mut below = self.watched.iter().filter_map(|watched| path.strip_prefix(watched).ok());
        below.any(|rest| !rest.iter().any(is_litter))
    }
}
