//! A snapshot of a Rust file, its modules and the files that it includes.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::language::inputs::{self, BuildInput};
use crate::language::source::Source;
use crate::language::{CompileError, tool};
use crate::process::{self, Limits, Request};
use crate::support::files::{self, shown};

const INCLUDE_MACROS: [&str; 3] = ["include", "include_str", "include_bytes"];

#[derive(Hash)]
pub struct SourceSnapshot {
    /// The source's folder.
    dir: PathBuf,
    /// The contents of each file, by its path in the code: absolute, or relative to `dir`.
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// The names and values of the variables that the code reads with `env!`.
    variables: BTreeSet<String>,
}

impl SourceSnapshot {
    /// A snapshot of the source file alone.
    pub fn of(source: &Source) -> Self {
        let name = PathBuf::from(source.path.file_name().expect("a file has a name"));
        SourceSnapshot {
            dir: source.dir().to_path_buf(),
            files: BTreeMap::from([(name, source.text.clone())]),
            variables: BTreeSet::new(),
        }
    }

    /// Asks rustc which files and variables the source reads, and adds them. `rustc` is the command
    /// with all its flags. Returns the syntax error if rustc could not list them.
    pub fn add_dependencies(
        &mut self,
        source: &Source,
        rustc: &[OsString],
    ) -> Result<Option<CompileError>> {
        if !self.files.values().any(|text| may_have_dependencies(&String::from_utf8_lossy(text))) {
            return Ok(None);
        }
        // When rustc reads standard input, it looks for modules in the current folder.
        let scratch = tempfile::tempdir()?;
        let text_path = scratch.path().join("text");
        files::create(&text_path, &source.text)?;
        if let Some(CompileError::Compiler(messages)) =
            self.add_listed(rustc, Path::new("-"), Some(&text_path))?
        {
            return Ok(Some(CompileError::Compiler(
                messages.replace("<anon>", &shown(&source.path)),
            )));
        }
        // `include!` works only in a real file. We need just the names, so errors are ignored.
        if INCLUDE_MACROS.iter().any(|word| self.has_word(word)) {
            self.add_listed(rustc, Path::new(&files::name(&source.path)), None)?;
        }
        Ok(None)
    }

    /// Adds what rustc lists for the crate `root`, or returns the error that prevented a list.
    fn add_listed(
        &mut self,
        rustc: &[OsString],
        root: &Path,
        stdin: Option<&Path>,
    ) -> Result<Option<CompileError>> {
        let scratch = tempfile::tempdir()?;
        let list_path = scratch.path().join("list");
        let mut argv = rustc.to_vec();
        argv.extend(["--emit=dep-info".into(), "-o".into(), list_path.clone().into()]);
        argv.extend(["--".into(), root.into()]);
        let stdin = stdin.map(process::Stdin::File);
        let limits = Limits::tool(tool::TIME_LIMIT_SECONDS);
        let run =
            process::run(&Request { argv: &argv, env: &[], stdin, cwd: Some(&self.dir), limits })?;
        // Rustc writes the list in spite of most errors, and the real build will report those.
        let error = tool::compile_error(&run)?;
        let Some(list) = files::read_text_if_present(&list_path)? else {
            return Ok(Some(error.context("rustc listed no sources")?));
        };

        for path in inputs::parse_dep_info(&list, Path::new("")) {
            if let Ok(text) = files::read(&self.dir.join(&path)) {
                self.files.entry(path).or_insert(text);
            }
        }
        for line in list.lines().filter(|line| line.starts_with("# env-dep:")) {
            self.variables.insert(line.to_string());
        }
        Ok(None)
    }

    pub fn has_word(&self, word: &str) -> bool {
        let is_between_words = |byte: &u8| !byte.is_ascii_alphanumeric() && *byte != b'_';
        let mut words = self.files.values().flat_map(|text| text.split(is_between_words));
        words.any(|found| found == word.as_bytes())
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.keys().map(|path| self.dir.join(path)).collect()
    }

    /// The files that the code names by an absolute path. Rustc reads these, and not our copies.
    pub fn absolute_inputs(&self) -> Vec<BuildInput> {
        self.files.keys().filter(|path| path.is_absolute()).cloned().map(BuildInput::File).collect()
    }

    /// Writes the files into the empty folder `root`, and returns the source's folder there.
    pub fn copy_into(&self, root: &Path) -> Result<PathBuf> {
        // The copy repeats the whole path of the folder, so that `../` works as in the original.
        let real_dir = dunce::canonicalize(&self.dir).unwrap_or_else(|_| self.dir.clone());
        let (mut dir, mut depth) = (root.to_path_buf(), 0);
        for part in real_dir.components() {
            if let Component::Normal(name) = part {
                dir.push(name);
                depth += 1;
            }
        }
        for (path, text) in &self.files {
            if path.is_relative() {
                ensure!(stays_below(depth, path), "{} has too many `..`", path.display());
                files::replace(&dir.join(path), text)?;
            }
        }
        Ok(dir)
    }
}

/// Whether the code may read another file or a variable at compile time. A false alarm costs one
/// run of rustc. Every driver has an inline module and uses `std::env`, so those do not count.
fn may_have_dependencies(code: &str) -> bool {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut rest = code;
    while let Some(start) = rest.find(is_in_word) {
        let after = rest[start..].trim_start_matches(is_in_word);
        let is_dependency = match &rest[start..rest.len() - after.len()] {
            "mod" => !after.trim_start().trim_start_matches(is_in_word).starts_with(" {"),
            "env" => !after.starts_with("::"),
            word => word == "option_env" || INCLUDE_MACROS.contains(&word),
        };
        if is_dependency {
            return true;
        }
        rest = after;
    }
    false
}

/// Whether `path`, followed from `depth` folders below a root, never climbs out of that.
fn stays_below(mut depth: usize, path: &Path) -> bool {
    for part in path.components() {
        match part {
            Component::ParentDir if depth == 0 => return false,
            Component::ParentDir => depth -= 1,
            Component::Normal(_) => depth += 1,
            _ => {}
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::may_have_dependencies;

    #[test]
    fn only_code_that_may_read_a_file_or_a_variable_has_dependencies() {
        for code in ["mod a;", "mod a { mod b; }", "mod $a;", "env!(\"A\")", "include!(\"a\")"] {
            assert!(may_have_dependencies(code), "{code}");
        }
        assert!(!may_have_dependencies("mod a { fn modest() { std::env::args(); } }"));
    }
}
