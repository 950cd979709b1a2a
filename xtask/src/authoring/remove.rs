//! Takes a problem out of the workspace, and loses nothing that git cannot restore.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use crate::catalogue::transaction::Transaction;
use crate::catalogue::workspace::Workspace;
use crate::support::git::git;
use crate::support::text::names::nearest;

const ASIDE: &str = "removed";

/// Returns the folder that the files were moved to, or `None` if they were deleted.
/// The caller holds the workspace's lock.
pub fn remove(workspace: &Workspace, slug: &str) -> Result<Option<PathBuf>> {
    require_movable(workspace, slug)?;
    if let [later, ..] = &workspace.followers(slug)?[..] {
        bail!("{later} follows {slug}; remove that part first, or change its `follows`");
    }
    let mut folders = Vec::from(["crates", "problems"].map(|top| format!("{top}/{slug}")));
    folders.retain(|folder| workspace.root.join(folder).symlink_metadata().is_ok());

    let mut transaction = Transaction::new(&workspace.root);
    let mut aside = None;
    if folders.iter().all(|folder| is_committed(workspace, folder)) {
        for folder in &folders {
            transaction.remove(&workspace.root.join(folder))?;
        }
    } else {
        let names = (1..)
            .map(|number| if number == 1 { slug.to_string() } else { format!("{slug}-{number}") });
        let dir = names.map(|name| workspace.root.join(ASIDE).join(name)).find(|dir| !dir.exists());
        let dir = aside.insert(dir.expect("the names have no end"));
        for folder in &folders {
            transaction.rename(&workspace.root.join(folder), &dir.join(folder))?;
        }
    }
    transaction.commit()?;
    Ok(aside)
}

/// Refuses anything but a problem that no other crate needs. The problem may be broken.
pub(super) fn require_movable(workspace: &Workspace, slug: &str) -> Result<()> {
    let known = workspace.slugs()?;
    ensure!(
        known.iter().any(|it| it == slug),
        "there is no problem `{slug}`{}",
        nearest(slug, &known)
    );
    if let [other, ..] = &workspace.dependents(&BTreeSet::from([slug.to_string()]))?[..] {
        bail!("the crate {other} depends on {slug}; take that out of its Cargo.toml first");
    }
    Ok(())
}

/// Whether the last commit has every file below `folder`, as it is now.
fn is_committed(workspace: &Workspace, folder: &str) -> bool {
    let ask = |arguments: &[&str]| {
        git(&workspace.root, &[&["--literal-pathspecs"], arguments, &["--", folder]].concat())
    };
    let changes = ask(&["status", "--porcelain", "--ignored", "--untracked-files=all"]);
    // `H` marks an ordinary file. Git does not look at one that is assumed unchanged.
    let files = ask(&["ls-files", "-v", "--stage"]).unwrap_or_default();
    let is_ordinary = |line: &str| line.starts_with("H 100") || line.starts_with("H 120");
    changes.is_some_and(|it| it.is_empty()) && !files.is_empty() && files.lines().all(is_ordinary)
}
