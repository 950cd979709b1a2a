//! Stores several files so that all of them appear, or none.
//!
//! 1. Each new file or folder is written into a hidden staging folder beside its place.
//! 2. The journal, a list of the changes, is written. From here on the store counts as done.
//! 3. The files to replace are moved away, and then the new ones are moved in. So an old file is
//!    never seen together with a new one.
//! 4. The journal and the staging folders are removed.
//!
//! If a command is killed after step 2, the next command finds the journal and goes on from there.
//! The caller of everything here holds the workspace's lock.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::support::files::{self, shown};

const JOURNAL: &str = ".xtask-journal";
const STAGING: &str = ".xtask-staging";

/// Changes to a workspace. Dropping it before [`Transaction::commit`] changes nothing.
pub struct Transaction {
    root: PathBuf,
    changes: Vec<Change>,
    staging_dirs: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Change {
    /// A file, or a whole new folder. Relative to the root, since a workspace may be moved.
    path: PathBuf,
    replaces: bool,
    /// What is moved to `path`, if that is nothing new.
    #[serde(default)]
    from: Option<PathBuf>,
}

/// The places between which a [`Change`] moves things.
struct Places {
    target: PathBuf,
    staging_dir: PathBuf,
    new: PathBuf,
    backup: PathBuf,
}

impl Change {
    fn places(&self, root: &Path) -> Places {
        // A rename cannot cross disks, so staging happens beside the target. The exception is
        // crates/, where cargo would take the staging folder for a broken crate.
        let parent = self.path.parent().filter(|parent| *parent != Path::new("crates"));
        let parent = parent.unwrap_or(Path::new(""));
        let name = self.path.strip_prefix(parent).unwrap_or(&self.path);
        let staging_dir = root.join(parent).join(STAGING);
        Places {
            target: root.join(&self.path),
            new: self
                .from
                .as_ref()
                .map_or(staging_dir.join("new").join(name), |from| root.join(from)),
            backup: staging_dir.join("old").join(name),
            staging_dir,
        }
    }
}

impl Transaction {
    pub fn new(root: &Path) -> Self {
        Transaction { root: root.to_path_buf(), changes: Vec::new(), staging_dirs: Vec::new() }
    }

    /// Adds a new file, with any folders that it needs. Never overwrites.
    pub fn create(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let outermost_missing = path.ancestors().take_while(|path| !exists(path)).last();
        let target = outermost_missing.with_context(|| already_exists(path))?;
        let mut staged = self.add_change(target, false)?;
        staged.extend(path.strip_prefix(target)?);
        write_new(&staged, bytes).with_context(|| format!("cannot write {}", shown(path)))
    }

    /// Adds a file that takes the place of any that is there.
    pub fn replace(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        if !path.is_file() {
            return self.create(path, bytes);
        }
        let staged = self.add_change(path, true)?;
        write_new(&staged, bytes).with_context(|| format!("cannot write {}", shown(path)))
    }

    /// Like [`replace`](Self::replace), for a file that must never be missing, such as a manifest.
    pub fn overwrite(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.replace(path, bytes)?;
        let Places { backup, .. } = self.changes.last().expect("just added").places(&self.root);
        write_new(&backup, &files::read(path)?)
            .with_context(|| format!("cannot write {}", shown(path)))
    }

    /// Adds the move of a file or a folder. It follows the changes that were added before it.
    pub fn rename(&mut self, from: &Path, to: &Path) -> Result<()> {
        ensure!(!exists(to), already_exists(to));
        let (path, from) =
            (to.strip_prefix(&self.root)?.into(), Some(from.strip_prefix(&self.root)?.into()));
        self.changes.push(Change { path, replaces: false, from });
        Ok(())
    }

    /// Adds the removal of a file or a folder.
    pub fn remove(&mut self, path: &Path) -> Result<()> {
        let bin = self.root.join(STAGING).join(format!("removed-{}", self.changes.len()));
        _ = fs::remove_dir_all(&bin);
        self.rename(path, &bin)
    }

    /// Returns the path at which to stage `target`.
    fn add_change(&mut self, target: &Path, replaces: bool) -> Result<PathBuf> {
        let change =
            Change { path: target.strip_prefix(&self.root)?.to_path_buf(), replaces, from: None };
        let Places { staging_dir, new, .. } = change.places(&self.root);
        if !self.staging_dirs.contains(&staging_dir) {
            // A command that was killed before it wrote its journal leaves this folder behind.
            _ = fs::remove_dir_all(&staging_dir);
            self.staging_dirs.push(staging_dir.clone());
            write_new(&staging_dir.join(".gitignore"), b"*\n")
                .and_then(|()| fs::create_dir(staging_dir.join("old")))
                .with_context(|| format!("cannot write {}", shown(target)))?;
        }
        // A new folder is one change, however many files go into it.
        if !exists(&new) {
            self.changes.push(change);
        }
        Ok(new)
    }

    /// Makes all the changes. After an error, none of them has been made.
    pub fn commit(mut self) -> Result<()> {
        if self.changes.is_empty() {
            return Ok(());
        }
        files::create(&self.root.join(JOURNAL), &serde_json::to_vec(&self.changes)?)?;
        // The staged files now belong to the journal.
        self.staging_dirs.clear();
        finish(&self.root, &self.changes)
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        for dir in &self.staging_dirs {
            _ = fs::remove_dir_all(dir);
        }
    }
}

/// Whether a commit is under way, or was interrupted. This check needs no lock.
pub fn is_pending(root: &Path) -> bool {
    root.join(JOURNAL).exists()
}

/// Finishes an interrupted commit, if there is one.
pub fn recover(root: &Path) -> Result<()> {
    if !is_pending(root) {
        return Ok(());
    }
    let journal = root.join(JOURNAL);
    let is_inside_root = |change: &Change| {
        let mut parts = change.from.iter().chain([&change.path]).flat_map(|path| path.components());
        parts.all(|part| matches!(part, Component::Normal(_)))
    };
    let changes = serde_json::from_slice::<Vec<Change>>(&files::read(&journal)?)
        .ok()
        .filter(|changes| changes.iter().all(is_inside_root))
        .with_context(|| format!("{} is damaged; remove it", shown(&journal)))?;
    finish(root, &changes).context("an interrupted command could not be finished; run it again")
}

fn finish(root: &Path, changes: &[Change]) -> Result<()> {
    let journal = root.join(JOURNAL);
    let applied = apply(root, changes);
    if applied.is_err() {
        undo(root, changes).with_context(|| {
            format!("the changes in {} are half made; check them, and remove it", shown(&journal))
        })?;
    }
    fs::remove_file(&journal).with_context(|| format!("cannot remove {}", shown(&journal)))?;
    let mut staging_dirs = BTreeSet::from([root.join(STAGING)]);
    staging_dirs.extend(changes.iter().map(|change| change.places(root).staging_dir));
    // A folder that was moved has taken its staging folders along.
    for Places { new, target, .. } in
        changes.iter().filter(|it| it.from.is_some()).map(|it| it.places(root))
    {
        let inside = staging_dirs.iter().filter_map(|dir| dir.strip_prefix(&new).ok());
        staging_dirs.extend(inside.map(|dir| target.join(dir)).collect::<Vec<_>>());
    }
    for dir in staging_dirs {
        _ = fs::remove_dir_all(dir);
    }
    applied
}

/// Skips the moves that were made already, so it can be repeated after a kill at any point.
fn apply(root: &Path, changes: &[Change]) -> Result<()> {
    for change in changes.iter().filter(|change| change.replaces) {
        let Places { target, new, backup, .. } = change.places(root);
        if exists(&new) && exists(&target) && !exists(&backup) {
            fs::rename(&target, backup)
                .with_context(|| format!("cannot write {}", shown(&target)))?;
        }
    }
    for change in changes {
        let Places { target, new, backup, .. } = change.places(root);
        if exists(&new) {
            // A file that is overwritten is still in its place, as it was when it was backed up.
            let is_backed_up =
                || fs::read(&backup).is_ok_and(|old| fs::read(&target).is_ok_and(|it| it == old));
            ensure!(!exists(&target) || is_backed_up(), already_exists(&target));
            fs::create_dir_all(target.with_file_name(""))
                .and_then(|()| fs::rename(new, &target))
                .with_context(|| format!("cannot write {}", shown(&target)))?;
        }
    }
    Ok(())
}

/// Reverses the moves of [`apply`].
fn undo(root: &Path, changes: &[Change]) -> std::io::Result<()> {
    for Places { target, new, .. } in changes.iter().rev().map(|change| change.places(root)) {
        if exists(&target) && !exists(&new) {
            fs::rename(target, new)?;
        }
    }
    for Places { target, backup, .. } in changes.iter().map(|change| change.places(root)) {
        if exists(&backup) && !exists(&target) {
            fs::rename(backup, target)?;
        }
    }
    Ok(())
}

fn write_new(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    std::io::Write::write_all(&mut fs::File::create_new(path)?, bytes)
}

/// Unlike [`Path::exists`], this is also true of a broken link.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn already_exists(path: &Path) -> String {
    format!("{} exists, and was kept; rename or remove it", shown(path))
}
