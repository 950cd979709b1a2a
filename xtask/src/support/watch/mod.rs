//! Detects changes to files, for `--watch` and for the keyboard mode.
//!
//! The operating system reports changes in large folders. Single files are polled, since they may
//! not exist yet, or may be on a network drive, for which the system reports nothing.

mod notifications;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;

use crate::support::digest::{Digest, changed_since};
use crate::support::files;
use notifications::Notifications;

/// Editors save in several steps. A save has ended when nothing has changed for this long.
const DEBOUNCE: Duration = Duration::from_millis(10);
/// A file that is written without pause is reported after this many waits.
const MOST_DEBOUNCES: usize = 10;
/// A solution may be in a home folder, with a great many files below it.
const MOST_NEIGHBOURS: usize = 500;

#[derive(Default)]
pub struct Watcher {
    notifications: Notifications,
    polled: BTreeMap<PathBuf, PolledState>,
    ignored: Vec<PathBuf>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum FileEvent {
    /// A path changed that is, or is below, one given to [`Watcher::subscribe`].
    Notified(PathBuf),
    /// A file given to [`Watcher::poll`] was saved, created or removed.
    Polled(PathBuf),
    /// This entry appeared in, or left, a folder given to [`Watcher::poll`].
    Listed(PathBuf),
}

/// The state of a polled path at the last poll.
#[derive(PartialEq)]
enum PolledState {
    /// Holds `None` if the file is missing.
    File(Option<Digest>),
    Folder(BTreeSet<PathBuf>),
    /// The path has changed already, and the next poll reports it.
    Outdated,
}

impl PolledState {
    fn of(path: &Path) -> Self {
        if path.is_dir() {
            PolledState::Folder(BTreeSet::from_iter(files::entries(path).unwrap_or_default()))
        } else {
            PolledState::File(Digest::of_stamp(path))
        }
    }
}

impl Watcher {
    /// Asks the system to report changes to a file, or to anything below a folder.
    pub fn subscribe(&mut self, path: &Path) -> Result<()> {
        self.notifications.subscribe(path)
    }

    /// Polls a file, or the names in a folder, for changes from now on.
    pub fn poll(&mut self, path: &Path) {
        self.polled.insert(path.to_path_buf(), PolledState::of(path));
    }

    /// Like [`Self::poll`], but also reports a file that was saved between `moment` and now.
    pub fn poll_since(&mut self, path: &Path, moment: SystemTime) {
        self.poll(path);
        if path.is_file() && changed_since(path, moment) {
            self.polled.insert(path.to_path_buf(), PolledState::Outdated);
        }
    }

    pub fn stop_polling(&mut self, path: &Path) {
        self.polled.remove(path);
    }

    /// Never reports this file, which the runner itself writes.
    pub fn ignore(&mut self, path: &Path) {
        self.ignored.push(path.to_path_buf());
    }

    /// Returns what has changed since the last call. Waits up to `timeout` for a notification.
    pub fn events(&mut self, timeout: Duration) -> Result<BTreeSet<FileEvent>> {
        let mut events = self.collect(timeout)?;
        if !events.is_empty() {
            for _ in 0..MOST_DEBOUNCES {
                let mut more = self.collect(DEBOUNCE)?;
                if more.is_empty() {
                    break;
                }
                events.append(&mut more);
            }
        }
        Ok(events)
    }

    fn collect(&mut self, timeout: Duration) -> Result<BTreeSet<FileEvent>> {
        let notified = self.notifications.receive(timeout)?;
        let mut events: BTreeSet<_> = notified.into_iter().map(FileEvent::Notified).collect();
        for (path, state) in &mut self.polled {
            let before = std::mem::replace(state, PolledState::of(path));
            if let (PolledState::Folder(old), PolledState::Folder(new)) = (&before, &*state) {
                events.extend(old.symmetric_difference(new).cloned().map(FileEvent::Listed));
            } else if before != *state {
                events.insert(FileEvent::Polled(path.clone()));
            }
        }
        events.retain(|event| {
            let (FileEvent::Notified(path) | FileEvent::Polled(path) | FileEvent::Listed(path)) =
                event;
            !self.is_output(path)
        });
        Ok(events)
    }

    /// Returns true if the runner writes the file, directly or through a pipe to `tee`.
    fn is_output(&self, path: &Path) -> bool {
        let is_ignored = self.ignored.iter().any(|ignored| {
            ignored.file_name() == path.file_name()
                && dunce::canonicalize(ignored).ok() == dunce::canonicalize(path).ok()
        });
        is_ignored || files::extension(path) == "log" || is_redirect_target(path)
    }
}

/// Returns the files and folders below `dir`, nearest first. Skips build output.
pub fn neighbours(dir: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let mut queue = VecDeque::from([dir.to_path_buf()]);
    while paths.len() < MOST_NEIGHBOURS
        && let Some(dir) = queue.pop_front()
    {
        let mut entries = files::entries(&dir).unwrap_or_default();
        entries.retain(|path| !path.ends_with("target") && !path.ends_with("node_modules"));
        entries.sort();
        queue.extend(entries.iter().filter(|path| path.is_dir()).cloned());
        paths.extend(entries);
    }
    paths
}

/// Returns true if the runner's stdout or stderr is redirected to the file.
#[cfg(unix)]
fn is_redirect_target(path: &Path) -> bool {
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
fn is_redirect_target(_: &Path) -> bool {
    false
}
