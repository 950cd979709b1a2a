//! The libraries in `CLASSPATH`, and the copy of them that a program runs with.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::language::inputs::Input;
use crate::support::files;

/// The folder of a build that holds what `javac` made.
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

    /// The copies in `build` come first. The originals supply what cannot be foreseen, such as
    /// a resource in a folder.
    pub fn at_run_time(&self, build: &Path) -> OsString {
        let mut paths = vec![build.join(CLASSES)];
        for index in 0..self.entries.len() {
            paths.push(copy_in(build, index));
        }
        paths.extend(self.entries.iter().cloned());
        join(&paths)
    }

    /// Copies each jar into `build`, and from each folder the classes that the program can
    /// reach, since a folder may be as large as the user's home. Returns what it read.
    pub fn copy_into(&self, build: &Path) -> Result<Vec<Input>> {
        let mut inputs = Vec::new();
        let mut folders = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.is_dir() {
                folders.push((entry, copy_in(build, index)));
                continue;
            }
            inputs.push(Input::File(entry.clone()));
            if entry.is_file() {
                files::create(&copy_in(build, index), &files::read(entry)?)?;
            }
        }

        let mut pending = Vec::new();
        for file in walkdir::WalkDir::new(build.join(CLASSES)) {
            let path = file?.into_path();
            if files::extension(&path) == "class" {
                pending.extend(classes_named_in(&files::read(&path)?));
            }
        }
        let mut seen = BTreeSet::new();
        while let Some(class) = pending.pop() {
            if !seen.insert(class.clone()) || build.join(CLASSES).join(&class).exists() {
                continue;
            }
            for (folder, copy) in &folders {
                let original = folder.join(&class);
                if original.is_file() {
                    let bytes = files::read(&original)?;
                    files::replace(&copy.join(&class), &bytes)?;
                    pending.extend(classes_named_in(&bytes));
                    inputs.push(Input::File(original));
                }
            }
        }
        Ok(inputs)
    }
}

/// A search path as Java's tools take it, less any path that has the separator in its name.
pub fn join(paths: &[PathBuf]) -> OsString {
    let usable = paths.iter().filter(|path| std::env::join_paths([path]).is_ok());
    std::env::join_paths(usable).unwrap_or_default()
}

fn copy_in(build: &Path, index: usize) -> PathBuf {
    build.join(format!("library-{index}"))
}

/// The file of each class that a class file may use: any text in it that could be a name.
fn classes_named_in(class_file: &[u8]) -> Vec<PathBuf> {
    let mut classes = Vec::new();
    for text in constant_texts(class_file).unwrap_or_default() {
        let parts: Vec<&str> = text.split(['.', '/']).collect();
        if !parts.contains(&"") && !text.contains(['\\', ':']) {
            classes.push(PathBuf::from(parts.join("/") + ".class"));
        }
    }
    classes
}

/// The texts in a class file's constant pool (JVM Specification, 4.4). None if it is damaged.
fn constant_texts(class_file: &[u8]) -> Option<Vec<String>> {
    let number_at = |at: usize| {
        Some(usize::from(u16::from_be_bytes([*class_file.get(at)?, *class_file.get(at + 1)?])))
    };
    let mut texts = Vec::new();
    let (mut slot, mut at) = (1, 10);
    while slot < number_at(8)? {
        let tag = *class_file.get(at)?;
        let size = match tag {
            1 => 3 + number_at(at + 1)?,
            7 | 8 | 16 | 19 | 20 => 3,
            15 => 4,
            3 | 4 | 9..=12 | 17 | 18 => 5,
            5 | 6 => 9,
            _ => return None,
        };
        if tag == 1 {
            texts.push(String::from_utf8_lossy(class_file.get(at + 3..at + size)?).into_owned());
        }
        at += size;
        // A long or a double takes two slots.
        slot += if matches!(tag, 5 | 6) { 2 } else { 1 };
    }
    Some(texts)
}
