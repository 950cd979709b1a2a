//! A user's own file as a solver.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::catalogue::package::Package;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Solver;
use crate::language::Language;
use crate::language::Program;
use crate::language::rust::bundle::bundle;
use crate::language::source::Source;
use crate::support::cache::Cache;
use crate::support::files::{self, shown};

/// [`build`], with the problem's libraries and the workspace's cache.
pub fn for_problem(path: &Path, workspace: &Workspace, problem: &Problem) -> Result<Solver> {
    build(path, Some(&problem.package), &workspace.cache("solutions"))
}

/// Builds a source file, or takes an executable as it is. Rust may use the libraries of `package`.
pub fn build(path: &Path, package: Option<&Package>, cache: &Cache) -> Result<Solver> {
    ensure!(path.exists(), "there is no file {}", shown(path));
    ensure!(path.is_file(), "{} is not a file", shown(path));
    let program = match Language::of(path) {
        Some(language) => {
            let mut source = Source::read(path, language)?;
            if language == Language::Rust {
                source.text = bundle(&source.path, package)?.into_bytes();
            }
            source.build(cache)?
        }
        None if files::is_executable(path) => {
            Ok(Program::executable(std::path::absolute(path)?, None))
        }
        None => {
            let known: Vec<&str> = Language::all().map(Language::extension).collect();
            bail!(
                "{} is neither executable nor a source (.{}); rename it, or use chmod +x",
                shown(path),
                known.join(", .")
            )
        }
    };
    Ok(Solver { name: files::name(path), program })
}
