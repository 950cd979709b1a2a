//! A user's own file as a solver: a whole program, or only a function.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use crate::calls::Signature;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Solver;
use crate::language::rust::Libraries;
use crate::language::rust::cargo::Cargo;
use crate::language::source::{Built, Source};
use crate::language::{Bridge, CompileError, Form, Language, Program};
use crate::support::cache::Cache;
use crate::support::files::{self, shown};

/// Builds a source file, or takes an executable as it is, with no problem to go by.
pub fn alone(path: &Path, cache: &Cache) -> Result<Solver> {
    let Built { program, sources } = match read(path)? {
        Some(source) => source.build(cache)?,
        None => Built { program: Ok(Program::ready_made(path, cache)?), sources: Vec::new() },
    };
    Ok(Solver { name: files::name(path), program, sources })
}

/// The same for a problem, whose libraries it may use, and whose function it may be.
pub fn for_problem(path: &Path, workspace: &Workspace, problem: &Problem) -> Result<Solver> {
    let Some(source) = read(path)? else { return alone(path, &workspace.cache("solutions")) };
    let libraries = Some(Libraries::of(&problem.package, Cargo::of(workspace))?);
    from_source(Source { libraries, ..source }, workspace, problem)
}

pub fn from_source(mut source: Source, workspace: &Workspace, problem: &Problem) -> Result<Solver> {
    let name = files::name(&source.path);
    if let Ok(signature) = Signature::of(problem) {
        match source.language.form_of(&source.text, &signature) {
            Form::Function => source.function = Some(Arc::new(signature)),
            Form::Program => {}
            Form::Neither => {
                let kind = if signature.class.is_some() { "class" } else { "function" };
                let wanted = format!("{kind} `{}`", signature.entry_name());
                let program = Err(CompileError::of_form(&source.path, &wanted));
                return Ok(Solver { name, program, sources: Vec::new() });
            }
        }
    }
    let (built, bridge) = std::thread::scope(|scope| {
        let signature = source.function.clone();
        let bridge = scope.spawn(|| signature.map(|it| Bridge::build(workspace, problem, it)));
        (source.build(&workspace.cache("solutions")), bridge.join().expect("it does not panic"))
    });
    let Built { mut program, sources } = built?;
    if let Ok(program) = &mut program {
        program.bridge = bridge.transpose()?.map(Arc::new);
    }
    Ok(Solver { name, program, sources })
}

/// None for an executable.
pub fn read(path: &Path) -> Result<Option<Source>> {
    ensure!(path.exists(), "there is no file {}", shown(path));
    ensure!(path.is_file(), "{} is not a file", shown(path));
    match Language::of(path) {
        Some(language) => Ok(Some(Source::read(path, language)?)),
        None if files::is_executable(path) => Ok(None),
        None => {
            let known: Vec<&str> = Language::all().map(Language::extension).collect();
            bail!(
                "{} is neither executable nor a source (.{}); rename it, or use chmod +x",
                shown(path),
                known.join(", .")
            )
        }
    }
}
