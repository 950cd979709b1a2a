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
use crate::support::parallel;

/// In any language. Rust's `main` may leave the reading to the problem's library.
const SIGNS_OF_READING: [&str; 11] = [
    "stdin",
    "input(",
    "= input",
    "open(0",
    "read(",
    "readfile",
    "system.in",
    "cin",
    "scan",
    "getchar",
    "fn main",
];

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
    let signature = match Signature::of(problem) {
        Ok(signature) => signature,
        Err(reason) => {
            let why = format!("this problem gives no function: {reason:#}");
            return as_whole_program(&source, workspace, &why);
        }
    };
    let kind = if signature.class.is_some() { "class" } else { "function" };
    let wanted = format!("{kind} `{}`", signature.entry_name());
    match source.language.form_of(&source.text, &signature) {
        Form::Function => {}
        Form::Program => {
            return as_whole_program(
                &source,
                workspace,
                &format!("it is not the starter's {wanted}"),
            );
        }
        Form::Neither => {
            let program = Err(CompileError::NoEntry(format!(
                "{} has no {wanted}, and is no whole program that reads standard input.\nMake it one or the other.",
                shown(&source.path)
            )));
            return Ok(Solver { name, program, sources: Vec::new() });
        }
    }
    let signature = Arc::new(signature);
    source.function = Some(signature.clone());
    let (built, bridge) = parallel::both(
        || source.build(&workspace.cache("solutions")),
        || Bridge::build(workspace, problem, signature),
    );
    let Built { mut program, sources } = built?;
    if let Ok(program) = &mut program {
        program.bridge = Some(Arc::new(bridge?));
    }
    Ok(Solver { name, program, sources })
}

/// If it looks meant as a function, a failure says `why` it was not taken for one.
fn as_whole_program(source: &Source, workspace: &Workspace, why: &str) -> Result<Solver> {
    let Built { mut program, sources } = source.build(&workspace.cache("solutions"))?;
    if !may_read_input(source) {
        let note =
            format!("It is judged as a whole program that reads standard input, since {why}.");
        match &mut program {
            Ok(program) => program.no_function = Some(note),
            Err(CompileError::Compiler(text)) if text.contains("main") => {
                *text += &format!("\n{note}")
            }
            Err(_) => {}
        }
    }
    Ok(Solver { name: files::name(&source.path), program, sources })
}

/// A guess, which decides only whether a note is shown.
fn may_read_input(source: &Source) -> bool {
    let text = String::from_utf8_lossy(&source.text).to_lowercase();
    SIGNS_OF_READING.iter().any(|sign| text.contains(sign))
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
