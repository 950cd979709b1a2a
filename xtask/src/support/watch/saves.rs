//! The system's reports of saves.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::support::files::{self, shown};

/// Editors save in several steps; this much quiet ends one save.
const SETTLE: Duration = Duration::from_millis(10);

/// Saves queue up from the moment that a path is added, so none made during a run is lost.
pub struct Saves {
    watcher: RecommendedWatcher,
    sender: Sender<notify::Result<Event>>,
    events: Receiver<notify::Result<Event>>,
    watched: Vec<Watched>,
}

struct Watched {
    /// As the user named it, links and all.
    name: PathBuf,
    /// What the name led to when it was last looked up. None while it is missing.
    target: Option<Target>,
}

/// The system watches a folder and not its name, so a new folder in its place has to be noticed.
#[derive(PartialEq)]
struct Target {
    path: PathBuf,
    /// The folder itself, or the one that holds the file.
    dir: PathBuf,
    dir_created: Option<SystemTime>,
}

impl Target {
    fn of(name: &Path) -> std::io::Result<Self> {
        let path = name.canonicalize()?;
        // An editor may save by replacing the file, which only its folder sees.
        let dir = if path.is_dir() { path.clone() } else { path.with_file_name("") };
        Ok(Target { dir_created: dir.metadata()?.created().ok(), path, dir })
    }
}

impl Saves {
    pub fn new() -> Result<Self> {
        let (sender, events) = mpsc::channel();
        Ok(Saves { watcher: watcher(sender.clone())?, sender, events, watched: Vec::new() })
    }

    /// Watches a folder with all below it, or one file.
    pub fn watch(&mut self, name: &Path) -> Result<()> {
        let name = std::path::absolute(name)?;
        if self.watched.iter().any(|watched| watched.name == name) {
            return Ok(());
        }
        let cannot = || format!("cannot watch {}", shown(&name));
        let target = Target::of(&name).with_context(cannot)?;
        self.subscribe(&target).with_context(cannot)?;
        self.watched.push(Watched { name, target: Some(target) });
        Ok(())
    }

    fn subscribe(&mut self, target: &Target) -> notify::Result<()> {
        if self.paths().any(|earlier| target.dir.starts_with(earlier)) {
            return Ok(());
        }
        let is_folder = target.dir == target.path;
        let mode = if is_folder { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        self.watcher.watch(&target.dir, mode)
    }

    /// All that has changed since the last call. If nothing has, it waits for up to `patience`.
    pub fn take(&mut self, patience: Duration) -> Result<BTreeSet<PathBuf>> {
        let mut changed = BTreeSet::new();
        let mut deadline = Instant::now() + patience;
        while let Ok(event) =
            self.events.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            let paths: Vec<PathBuf> = match event {
                Ok(event) if !event.need_rescan() => event.paths,
                // Events were missed, so anything may have changed.
                _ => self.paths().cloned().collect(),
            };
            for path in paths.into_iter().filter(|path| self.matters(path)) {
                changed.insert(path);
                deadline = Instant::now() + SETTLE;
            }
        }

        let mut needs_renewal = false;
        for Watched { name, target } in &self.watched {
            let is_touched = |old: &Target| changed.contains(&old.dir);
            if Target::of(name).ok() != *target || target.as_ref().is_some_and(is_touched) {
                changed.insert(name.canonicalize().unwrap_or(name.clone()));
                needs_renewal = true;
            }
        }
        if needs_renewal {
            self.renew()?;
        }
        Ok(changed)
    }

    /// Looks up every name again, and watches what it leads to.
    fn renew(&mut self) -> Result<()> {
        // The old one reports until the new one is ready.
        let _old = std::mem::replace(&mut self.watcher, watcher(self.sender.clone())?);
        for Watched { name, .. } in std::mem::take(&mut self.watched) {
            let target = Target::of(&name).ok();
            if let Some(target) = &target {
                // It may be gone again, which the next look will show.
                _ = self.subscribe(target);
            }
            self.watched.push(Watched { name, target });
        }
        Ok(())
    }

    fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.watched.iter().filter_map(|watched| Some(&watched.target.as_ref()?.path))
    }

    fn matters(&self, path: &Path) -> bool {
        let is_litter = |part: &std::ffi::OsStr| files::is_litter(&part.to_string_lossy());
        let mut below = self.paths().filter_map(|watched| path.strip_prefix(watched).ok());
        below.any(|rest| !rest.iter().any(is_litter))
    }
}

fn watcher(sender: Sender<notify::Result<Event>>) -> Result<RecommendedWatcher> {
    // Judging opens every case, which would only fill the queue.
    let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let written = EventKind::Access(AccessKind::Close(AccessMode::Write));
        if !event.as_ref().is_ok_and(|event| event.kind.is_access() && event.kind != written) {
            _ = sender.send(event);
        }
    });
    watcher.context("cannot watch files")
}
