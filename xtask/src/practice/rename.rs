//! Makes the practice folder follow a problem that was renamed.
//!
//! The workspace notes the rename when it commits it. Each step here can be repeated, so the next
//! command finishes the work of one that was killed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::cargo_files;
use super::folder::PracticeFolder;
use super::history_file::{self, HistoryFile};
use super::record::{HistoryRecord, RecordKind};
use crate::authoring::rename::{PENDING_FILE, Rename};
use crate::catalogue::transaction;
use crate::catalogue::workspace::Workspace;
use crate::support::files::{self, shown};

pub fn rename(workspace: &Workspace, rename: &Rename) -> Result<()> {
    let _lock = workspace.lock()?;
    let (folder, new) = (PracticeFolder::of_user(workspace)?, &rename.new);
    let has_history = history_file::read(&folder.history_path())?.problems.contains_key(new);
    ensure!(
        workspace.is_slug(new) || !has_history && !folder.dir.join(new).is_dir(),
        "{} has attempts at an earlier problem `{new}`; choose another name",
        shown(&folder.dir)
    );
    rename.commit(workspace)?;
    follow(workspace)
}

/// Finishes a rename that was interrupted, if there is one. Every command does this first.
pub fn finish_pending() -> Result<()> {
    let Ok(workspace) = Workspace::locate() else { return Ok(()) };
    if transaction::is_pending(&workspace.root) || workspace.root.join(PENDING_FILE).exists() {
        let _lock = workspace.lock()?;
        follow(&workspace)?;
    }
    Ok(())
}

fn follow(workspace: &Workspace) -> Result<()> {
    let pending = workspace.root.join(PENDING_FILE);
    let Some(text) = files::read_text_if_present(&pending)? else { return Ok(()) };
    let rename: Rename = serde_json::from_str(&text)
        .ok()
        .filter(|it: &Rename| {
            workspace.is_slug(&it.new) && files::name(Path::new(&it.old)) == it.old
        })
        .with_context(|| format!("{} is damaged; remove it", shown(&pending)))?;
    let folder = PracticeFolder::of_user(workspace)?;
    if folder.history_path().exists() {
        let mut file = HistoryFile::lock(&folder.history_path())?;
        move_attempts(&folder.dir, &rename)?;
        if file.history.mentions(&rename.old) {
            let Rename { old, new } = rename;
            file.append(HistoryRecord::now(RecordKind::Rename { old, new }))?;
        }
        folder.refresh()?;
    }
    fs::remove_file(&pending).with_context(|| format!("cannot remove {}", shown(&pending)))
}

fn move_attempts(practice: &Path, rename: &Rename) -> Result<()> {
    let Rename { old, new } = rename;
    let dir = practice.join(old);
    if !dir.is_dir() {
        return Ok(());
    }
    for entry in WalkDir::new(&dir).max_depth(2) {
        let path = entry?.into_path();
        let is_manifest = path == dir.join("Cargo.toml");
        if !is_manifest && files::extension(&path) != "rs" {
            continue;
        }
        let Ok(text) = String::from_utf8(files::read(&path)?) else { continue };
        let changed =
            if is_manifest { cargo_files::renamed(&text, old, new) } else { rename.in_rust(&text) };
        if changed != text {
            files::replace(&path, changed.as_bytes())?;
        }
    }
    fs::rename(&dir, practice.join(new)).with_context(|| format!("cannot move {}", shown(&dir)))
}
