//! The operating system's notifications of changed files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::support::files::{self, shown};

/// Notifications are queued from the moment of subscribing, so a save during a run is not lost.
pub struct Notifications {
    /// Starts with the first subscription, since the system allows only a few for each user.
    backend: Option<RecommendedWatcher>,
    sender: Sender<notify::Result<Event>>,
    receiver: Receiver<notify::Result<Event>>,
    subscriptions: Vec<Subscription>,
}

struct Subscription {
    /// The path as the user gave it, with its symbolic links unresolved.
    name: PathBuf,
    /// Holds `None` while the path is missing.
    resolved: Option<Resolved>,
}

/// The target of a name. The system follows a folder and not its name, so a replaced folder needs
/// a new subscription.
#[derive(PartialEq)]
struct Resolved {
    path: PathBuf,
    /// The path itself if it is a folder, or else its parent.
    dir: PathBuf,
    dir_created: Option<SystemTime>,
}

impl Resolved {
    fn of(name: &Path) -> std::io::Result<Self> {
        let path = dunce::canonicalize(name)?;
        // An editor may save by replacing the file, which is reported only for its folder.
        let dir = if path.is_dir() { path.clone() } else { path.with_file_name("") };
        Ok(Resolved { dir_created: dir.metadata()?.created().ok(), path, dir })
    }
}

impl Default for Notifications {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Notifications { backend: None, sender, receiver, subscriptions: Vec::new() }
    }
}

impl Notifications {
    pub fn subscribe(&mut self, name: &Path) -> Result<()> {
        let name = std::path::absolute(name)?;
        if self.subscriptions.iter().any(|subscription| subscription.name == name) {
            return Ok(());
        }
        let context = || format!("cannot watch {}", shown(&name));
        let resolved = Resolved::of(&name).with_context(context)?;
        self.register(&resolved).with_context(context)?;
        self.subscriptions.push(Subscription { name, resolved: Some(resolved) });
        Ok(())
    }

    fn register(&mut self, resolved: &Resolved) -> notify::Result<()> {
        if self.roots().any(|root| resolved.dir.starts_with(root)) {
            return Ok(());
        }
        let is_folder = resolved.dir == resolved.path;
        let mode = if is_folder { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        let backend = match &mut self.backend {
            Some(backend) => backend,
            None => self.backend.insert(start_backend(self.sender.clone())?),
        };
        backend.watch(&resolved.dir, mode)
    }

    /// Returns the paths that changed since the last call. Waits up to `timeout` for the first.
    pub fn receive(&mut self, timeout: Duration) -> Result<BTreeSet<PathBuf>> {
        let mut changed = BTreeSet::new();
        let mut deadline = Instant::now() + timeout;
        while let Ok(event) =
            self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            let paths: Vec<PathBuf> = match event {
                Ok(event) if !event.need_rescan() => event.paths,
                // Events were missed, so anything may have changed.
                _ => self.roots().cloned().collect(),
            };
            for path in paths.into_iter().filter(|path| self.is_subscribed(path)) {
                changed.insert(path);
                deadline = Instant::now();
            }
        }

        let mut was_replaced = false;
        for Subscription { name, resolved } in &self.subscriptions {
            let has_changed = |old: &Resolved| changed.contains(&old.dir);
            if Resolved::of(name).ok() != *resolved || resolved.as_ref().is_some_and(has_changed) {
                changed.insert(dunce::canonicalize(name).unwrap_or(name.clone()));
                was_replaced = true;
            }
        }
        if was_replaced {
            self.resubscribe()?;
        }
        Ok(changed)
    }

    /// Resolves every name again, and subscribes to what it points to now.
    fn resubscribe(&mut self) -> Result<()> {
        let new = start_backend(self.sender.clone()).context("cannot watch files")?;
        // The old backend keeps reporting until the new one is ready.
        let _old = self.backend.replace(new);
        for Subscription { name, .. } in std::mem::take(&mut self.subscriptions) {
            let resolved = Resolved::of(&name).ok();
            if let Some(resolved) = &resolved {
                // This fails if the path is gone again, which the next `receive` detects.
                _ = self.register(resolved);
            }
            self.subscriptions.push(Subscription { name, resolved });
        }
        Ok(())
    }

    fn roots(&self) -> impl Iterator<Item = &PathBuf> {
        self.subscriptions.iter().filter_map(|it| Some(&it.resolved.as_ref()?.path))
    }

    /// Hidden files and editors' backups are no part of a subscription.
    fn is_subscribed(&self, path: &Path) -> bool {
        let is_skipped = |part: &std::ffi::OsStr| files::is_ignored(&part.to_string_lossy());
        let mut relative_paths = self.roots().filter_map(|root| path.strip_prefix(root).ok());
        relative_paths.any(|relative| !relative.iter().any(is_skipped))
    }
}

fn start_backend(sender: Sender<notify::Result<Event>>) -> notify::Result<RecommendedWatcher> {
    // Reads are dropped here: judging opens every case, which would fill the queue.
    notify::recommended_watcher(move |event: notify::Result<Event>| {
        let written = EventKind::Access(AccessKind::Close(AccessMode::Write));
        if !event.as_ref().is_ok_and(|event| event.kind.is_access() && event.kind != written) {
            _ = sender.send(event);
        }
    })
}
