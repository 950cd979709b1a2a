//! The libraries in `CLASSPATH`, and the copies of them that a program runs with.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use crate::language::definitions::is_in_word;
use crate::support::files;

/// The folder of a build that holds the output of `javac`.
pub const CLASSES: &str = "classes";

/// Jars and folders, by absolute path.
#[derive(Hash)]
pub struct ClassPath {
    pub entries: Vec<PathBuf>,
}

impl ClassPath {
    pub fn of_user() -> Result<Self> {
        let mut entries = Vec::new();
        let Some(value) = std::env::var_os("CLASSPATH").filter(|value| !value.is_empty()) else {
            return Ok(ClassPath { entries });
        };
        let here = std::env::current_dir()?;
        for entry in std::env::split_paths(&value) {
            let entry: PathBuf = here.join(entry).components().collect();
            if entry.ends_with("*") {
                let mut jars = files::entries(&entry.with_file_name("")).unwrap_or_default();
                jars.retain(|jar| files::extension(jar) == "jar");
                jars.sort();
                entries.extend(jars);
            } else {
                entries.push(entry);
            }
        }
        Ok(ClassPath { entries })
    }

    /// The class path to run with. The copy of each entry in `build` comes before the original,
    /// which supplies what was not copied, such as resources.
    pub fn at_run_time(&self, build: &Path) -> OsString {
        let mut paths = vec![build.join(CLASSES)];
        for (index, entry) in self.entries.iter().enumerate() {
            paths.extend([copy_path(build, index), entry.clone()]);
        }
        join(&paths)
    }

    /// The entries that are not folders. A jar need not exist.
    pub fn jars(&self) -> impl Iterator<Item = &PathBuf> {
        self.entries.iter().filter(|entry| !entry.is_dir())
    }

    /// Copies every jar into `build`, and the class files of every folder that holds one of the
    /// `loaded` classes. Other folders are left alone, since `.` may be the user's whole home.
    pub fn copy_into(&self, build: &Path, loaded: &[&PathBuf]) -> Result<()> {
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.is_file() {
                files::create(&copy_path(build, index), &files::read(entry)?)?;
            } else if loaded.iter().any(|class| class.starts_with(entry)) {
                copy_classes(entry, &copy_path(build, index))?;
            }
        }
        Ok(())
    }
}

pub fn copy_classes(from: &Path, to: &Path) -> Result<()> {
    let may_be_package = |path: &Path| files::name(path).chars().all(is_in_word);
    let walk = WalkDir::new(from).min_depth(1).follow_links(true).into_iter();
    let walk = walk.filter_entry(|it| it.file_type().is_file() || may_be_package(it.path()));
    for entry in walk.flatten() {
        if files::extension(entry.path()) == "class" {
            files::create(&to.join(entry.path().strip_prefix(from)?), &files::read(entry.path())?)?;
        }
    }
    Ok(())
}

/// Joins a search path for Java's tools. A path that contains the separator is left out.
pub fn join(paths: &[PathBuf]) -> OsString {
    let usable = paths.iter().filter(|path| std::env::join_paths([path]).is_ok());
    std::env::join_paths(usable).unwrap_or_default()
}

fn copy_path(build: &Path, index: usize) -> PathBuf {
    build.join(format!("library-{index}"))
}
