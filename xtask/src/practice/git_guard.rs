//! Protects the practice folder from `git clean -xdf`, which deletes whatever git ignores.
//!
//! Git does not clean a nested repository, so the folder gets an empty one: the *guard*.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use crate::support::files::{self, shown};
use crate::support::git::git;

/// The guard is bare so that `git clean` also refuses to run inside the practice folder.
const CONFIG: &str = "\
# Written by `xtask practice`: `git clean` leaves a nested repository alone.
# `git init` turns this one into an ordinary repository.
[core]
\trepositoryformatversion = 0
\tbare = true
";

/// All that git needs to see a repository. The folders hold a file, so that any copy keeps them.
const GUARD_FILES: [(&str, &str); 4] = [
    ("HEAD", "ref: refs/heads/main\n"),
    ("config", CONFIG),
    ("objects/.keep", ""),
    ("refs/.keep", ""),
];

/// Adds the guard to `dir`, unless it is a repository already or the outer repository wants its
/// files: `git add` refuses a nested repository that has no commit.
pub fn protect(dir: &Path) -> Result<()> {
    if dir.join(".git").exists() {
        return Ok(());
    }
    match git(dir, &["ls-files", "--cached", "--others", "--exclude-standard"]) {
        Some(visible_files) if visible_files.is_empty() => exclude_from_outer_repository(dir)?,
        None if is_in_parent_gitignore(dir) => {}
        _ => return Ok(()),
    }
    create_guard(dir)
}

/// Moves the guard into place in one step, since half a repository would protect nothing.
fn create_guard(dir: &Path) -> Result<()> {
    let stage = files::stage(dir)?;
    for (name, text) in GUARD_FILES {
        files::create(&stage.path().join(name), text.as_bytes())?;
    }
    let guard = dir.join(".git");
    match fs::rename(stage.path(), &guard) {
        // Another command was quicker.
        Err(_) if guard.exists() => Ok(()),
        renamed => renamed.with_context(|| format!("cannot write {}", shown(&guard))),
    }
}

/// Makes the outer repository ignore `dir` itself. The folder's own .gitignore stops counting
/// there once the folder is a repository.
fn exclude_from_outer_repository(dir: &Path) -> Result<()> {
    let relative = format!("./{}", files::name(dir));
    if git(&dir.with_file_name(""), &["check-ignore", &relative]).is_some() {
        return Ok(());
    }
    let ask = |args: &[&str]| git(dir, args).context("`git rev-parse` failed");
    let path = dir.join(ask(&["rev-parse", "--git-path", "info/exclude"])?);
    let mut line = String::from("\n/");
    for character in ask(&["rev-parse", "--show-prefix"])?.chars() {
        if "\\*?[".contains(character) {
            line.push('\\');
        }
        line.push(character);
    }
    line.push('\n');
    let append = || {
        fs::create_dir_all(path.with_file_name(""))?;
        File::options().append(true).create(true).open(&path)?.write_all(line.as_bytes())
    };
    append().with_context(|| format!("cannot add to {}", shown(&path)))
}

/// The answer when git cannot be asked: whether the .gitignore beside `dir` names it.
fn is_in_parent_gitignore(dir: &Path) -> bool {
    let text = files::read_text(&dir.with_file_name(".gitignore")).unwrap_or_default();
    text.lines().any(|line| line.trim_end().trim_matches('/') == files::name(dir))
}
