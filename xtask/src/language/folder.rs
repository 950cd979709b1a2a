//! A program whose source files fill a folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

use super::Language;
use super::source::Source;
use crate::support::files::{self, shown};

impl Source {
    /// Reads the folder's main file. Most languages find the other files from there.
    pub fn of_folder(dir: &Path) -> Result<Self> {
        let mut paths = files::entries(&std::path::absolute(dir)?)?;
        paths.retain(|path| path.is_file() && Language::of(path).is_some());
        paths.sort();
        let Some(language) = paths.first().and_then(|path| Language::of(path)) else {
            bail!("{} has no source in a language that can be built here", shown(dir));
        };
        let is_mixed = paths.iter().any(|path| Language::of(path) != Some(language));
        ensure!(!is_mixed, "{} has sources in more than one language", shown(dir));
        ensure!(
            language != Language::Go || paths.len() == 1,
            "{} has several Go files, and only one can be built",
            shown(dir)
        );

        let Some(start) = starting_file(&paths)? else {
            let main = format!("main.{}", language.extension());
            bail!("{} does not show which file starts the program; call it {main}", shown(dir));
        };
        let mut source = Source::read(&paths.remove(start), language)?;
        if matches!(language, Language::C | Language::Cpp) {
            source.linked_with = paths;
        }
        Ok(source)
    }
}

/// Returns the index of the only file, the file called `main`, or the only file that has a `main`.
fn starting_file(paths: &[PathBuf]) -> Result<Option<usize>> {
    if paths.len() == 1 {
        return Ok(Some(0));
    }
    for name in ["__main__", "main"] {
        for (index, path) in paths.iter().enumerate() {
            if path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name)) {
                return Ok(Some(index));
            }
        }
    }
    let main = Regex::new(r"(?m)^[^/*#\n]*(\bmain\s*\(|__main__)").expect("the pattern is valid");
    let mut with_main = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        if main.is_match(&String::from_utf8_lossy(&files::read(path)?)) {
            with_main.push(index);
        }
    }
    Ok(if with_main.len() == 1 { Some(with_main[0]) } else { None })
}
