//! Where a checker lies in a problem's folder: in `checker.EXT`, or in `checker/` if it has
//! several source files.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::support::files;

pub const NAME: &str = "checker";
pub const SOURCE_EXTENSIONS: [&str; 11] =
    ["rs", "py", "cpp", "cc", "cxx", "c", "java", "js", "mjs", "cjs", "go"];

/// Every checker in `dir`. More than one is a mistake, which the caller names.
pub fn all_in(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in files::entries(dir)? {
        let is_named = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(NAME));
        if (is_named && is_source(&path)) || is_folder(&path) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// A folder of that name with no source in it may be a group of cases.
pub fn is_folder(path: &Path) -> bool {
    path.ends_with(NAME) && files::entries(path).is_ok_and(|all| all.iter().any(|it| is_source(it)))
}

pub fn is_header(path: &Path) -> bool {
    ["h", "hh", "hpp", "hxx", "inc"].contains(&files::extension(path).as_str())
}

fn is_source(path: &Path) -> bool {
    path.is_file() && SOURCE_EXTENSIONS.contains(&files::extension(path).as_str())
}
