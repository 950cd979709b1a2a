//! The file that `--junit` or `--svg` names.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::support::files;

/// Refuses to write a report over a file of another kind, which a slip of the hand would name.
pub fn check_report_path(path: &Path, extension: &str) -> Result<()> {
    ensure!(
        path.as_os_str() != "-",
        "a report goes to a file; name one, such as report.{extension}"
    );
    let is_report = path.is_file() && (files::extension(path) == extension || is_markup(path));
    ensure!(
        is_report || !path.exists(),
        "{} exists and is no .{extension} file; choose another name",
        files::shown(path)
    );
    Ok(())
}

fn is_markup(path: &Path) -> bool {
    let Ok(text) = files::read(path) else { return false };
    text.is_empty() || text.starts_with(b"<?xml") || text.starts_with(b"<svg")
}
