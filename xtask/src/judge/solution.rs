//! A user's own file as a solver.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Solver;
use crate::language::Language;
use crate::language::Program;
use crate::language::rust::Libraries;
use crate::language::rust::cargo::Cargo;
use crate::language::source::{Built, Source};
use crate::support::cache::Cache;
use crate::support::files::{self, shown};

/// [`build`], with the problem's libraries and the workspace's cache.
pub fn for_problem(path: &Path, workspace: &Workspace, problem: &Problem) -> Result<Solver> {
    let libraries = Libraries::of(&problem.package, Cargo::of(workspace))?;
    build(path, Some(libraries), &workspace.cache("solutions"))
}

/// Builds a source file, or takes an executable as it is.
pub fn build(path: &Path, libraries: Option<Libraries>, cache: &Cache) -> Result<Solver> {
    ensure!(path.exists(), "there is no file {}", shown(path));
    ensure!(path.is_file(), "{} is not a file", shown(path));
    let Built { program, sources } = match Language::of(path) {
        Some(language) => Source { libraries, ..Source::read(path, language)? }.build(cache)?,
        None if files::is_executable(path) => {
            Built { program: Ok(Program::ready_made(path, cache)?), sources: Vec::new() }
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
    Ok(Solver { name: files::name(path), program, sources })
}
