//! A Rust file and all that it pulls in, read at one moment.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::language::inputs::{self, Input};
use crate::language::source::Source;
use crate::language::{CompileError, tool};
use crate::process::{self, Limits, Request};
use crate::support::files::{self, shown};

const INCLUDES: [&str; 3] = ["include", "include_str", "include_bytes"];

#[derive(Hash)]
pub struct Snapshot {
    /// The source's folder.
    dir: PathBuf,
    /// By the path that the code gives, which counts from `dir` unless it is absolute.
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// The values that it takes from the environment with `env!`.
    variables: BTreeSet<String>,
}

impl Snapshot {
    /// The source by itself.
    pub fn of(source: &Source) -> Self {
        let name = PathBuf::from(source.path.file_name().expect("a file has a name"));
        Snapshot {
            dir: source.dir().to_path_buf(),
            files: BTreeMap::from([(name, source.text.clone())]),
            variables: BTreeSet::new(),
        }
    }

    /// Adds what the source pulls in, which only rustc knows. `rustc` is its command with all
    /// the flags. Gives the error of syntax that stopped it short, if there is one.
    pub fn complete(
        &mut self,
        source: &Source,
        rustc: &[OsString],
    ) -> Result<Option<CompileError>> {
        if !self.files.values().any(|text| may_reach_out(&String::from_utf8_lossy(text))) {
            return Ok(None);
        }
        // Read from standard input, the text finds its modules in the current folder.
        let scratch = tempfile::tempdir()?;
        let text_path = scratch.path().join("text");
        files::create(&text_path, &source.text)?;
        if let Some(CompileError::Compiler(said)) =
            self.add_listed(rustc, Path::new("-"), Some(&text_path))?
        {
            return Ok(Some(CompileError::Compiler(said.replace("<anon>", &shown(&source.path)))));
        }
        // Only a true file can include another. It is asked for names alone, so its errors
        // do not count.
        if INCLUDES.iter().any(|word| self.has_word(word)) {
            self.add_listed(rustc, Path::new(&files::name(&source.path)), None)?;
        }
        Ok(None)
    }

    /// Adds what rustc says that `root` reads, or gives the error that kept it from saying.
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
        // Most errors leave a list, and the build itself will come upon them.
        let complaint = tool::compile_error(&run)?;
        let Some(list) = files::read_text_if_present(&list_path)? else {
            return Ok(Some(complaint.context("rustc listed no sources")?));
        };

        for path in inputs::in_makefile(&list, Path::new("")) {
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

    /// What the code names by an absolute path, and so reads where it lies, even in a copy.
    pub fn read_in_place(&self) -> Vec<Input> {
        self.files.keys().filter(|path| path.is_absolute()).cloned().map(Input::File).collect()
    }

    /// Writes the files into the empty folder `root`, and gives the source's folder there.
    pub fn copy_into(&self, root: &Path) -> Result<PathBuf> {
        // It keeps its place in a copy of the whole tree, so that `../` leads where it did.
        let true_dir = self.dir.canonicalize().unwrap_or_else(|_| self.dir.clone());
        let (mut dir, mut depth) = (root.to_path_buf(), 0);
        for part in true_dir.components() {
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

/// If not, the code stands alone, and rustc need not be asked. Every driver has a module that is
/// written out and a path through `std::env`, so those two must not count.
fn may_reach_out(code: &str) -> bool {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut rest = code;
    while let Some(start) = rest.find(is_in_word) {
        let after = rest[start..].trim_start_matches(is_in_word);
        let reaches_out = match &rest[start..rest.len() - after.len()] {
            "mod" => !after.trim_start().trim_start_matches(is_in_word).starts_with(" {"),
            "env" => !after.starts_with("::"),
            word => word == "option_env" || INCLUDES.contains(&word),
        };
        if reaches_out {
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
    use super::may_reach_out;

    #[test]
    fn only_what_may_read_a_file_or_a_variable_reaches_out() {
        for code in ["mod a;", "mod a { mod b; }", "mod $a;", "env!(\"A\")", "include!(\"a\")"] {
            assert!(may_reach_out(code), "{code}");
        }
        assert!(!may_reach_out("mod a { fn modest() { std::env::args(); } }"));
    }
}
