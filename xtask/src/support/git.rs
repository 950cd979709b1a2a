//! Asks git about a folder.

use std::path::Path;
use std::process::{Command, Stdio};

/// Runs git in `dir` and returns its output without the last line break. Returns `None` if git is
/// not installed, if `dir` is in no repository, or if the command fails.
pub fn git(dir: &Path, args: &[&str]) -> Option<String> {
    dir.ancestors().find(|dir| dir.join(".git").exists())?;
    let mut command = Command::new("git");
    command.args(args).current_dir(dir).stdin(Stdio::null());
    // A git hook sets these, relative to another folder.
    for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
        command.env_remove(variable);
    }
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim_end_matches('\n').to_string())
}
