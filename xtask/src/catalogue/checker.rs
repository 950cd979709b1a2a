//! Finds a checker in a problem's folder: `checker.EXT`, or `checker/` for several source files.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;

use crate::support::files;

pub const NAME: &str = "checker";

static HAS_SOURCE_EXTENSION: OnceLock<fn(&Path) -> bool> = OnceLock::new();

/// Sets the test for a source file's name. Only `language` knows the extensions, and that layer is
/// above this one, so `main` passes the test down.
pub fn recognize_sources_with(has_source_extension: fn(&Path) -> bool) {
    HAS_SOURCE_EXTENSION.get_or_init(|| has_source_extension);
}

/// Returns every checker in `dir`. More than one is an error, which the caller reports.
pub fn all_in(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut checkers = Vec::new();
    for path in files::entries(dir)? {
        let is_named = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(NAME));
        if (is_named && is_source(&path)) || is_folder(&path) {
            checkers.push(path);
        }
    }
    checkers.sort();
    Ok(checkers)
}

/// Whether `path` is a checker's folder. A `checker/` with no source file is a group of cases.
pub fn is_folder(path: &Path) -> bool {
    path.ends_with(NAME) && files::entries(path).is_ok_and(|all| all.iter().any(|it| is_source(it)))
}

pub fn is_header(path: &Path) -> bool {
    ["h", "hh", "hpp", "hxx", "inc"].contains(&files::extension(path).as_str())
}

fn is_source(path: &Path) -> bool {
    path.is_file() && HAS_SOURCE_EXTENSION.get().expect("`main` sets it first")(path)
}
