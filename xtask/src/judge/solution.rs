//! A user's own file as a solver: a whole program, or only a function.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::form::{self, Detected, Detector, Form};
use super::programs::Solver;
use crate::calls::Signature;
use crate::catalogue::mistakes::CommonMistake;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::language::rust::Libraries;
use crate::language::rust::cargo::Cargo;
use crate::language::source::{Built, Source};
use crate::language::{Bridge, CompileError, Language, Program};
use crate::support::cache::Cache;
use crate::support::files::{self, shown};
use crate::support::parallel;

/// Builds a source file as a whole program, or takes an executable as it is.
pub fn standalone(path: &Path, cache: &Cache) -> Result<Solver> {
    let built = match read(path)? {
        Some(source) => source.build(cache)?,
        None => Built { program: Ok(Program::from_executable(path, cache)?), sources: Vec::new() },
    };
    Ok(solver(path, built))
}

/// Builds a file for a problem, whose libraries it may use. With no `form`, the form is detected.
pub fn for_problem(
    path: &Path,
    workspace: &Workspace,
    problem: &Problem,
    form: Option<Form>,
) -> Result<Solver> {
    let Some(source) = read(path)? else {
        let is_function = form == Some(Form::Function);
        ensure!(!is_function, "{} is an executable; --function needs a source file", shown(path));
        return standalone(path, &workspace.cache("solutions"));
    };
    from_source(with_libraries(source, workspace, problem)?, workspace, problem, form)
}

/// Builds the reference with a mistake in it.
pub fn with_mistake(
    mistake: &CommonMistake,
    workspace: &Workspace,
    problem: &Problem,
) -> Result<Solver> {
    let path = problem.reference().source.clone();
    let source = Source::new(path, Language::Rust, mistake.code.clone().into_bytes());
    let form = if Signature::of(problem).is_ok() { Form::Function } else { Form::Program };
    from_source(with_libraries(source, workspace, problem)?, workspace, problem, Some(form))
}

/// Like [`for_problem`], for a source that has been read and has its libraries.
pub fn from_source(
    source: Source,
    workspace: &Workspace,
    problem: &Problem,
    form: Option<Form>,
) -> Result<Solver> {
    let cache = workspace.cache("solutions");
    let signature = match (form, signature_for(&source, problem)) {
        (Some(Form::Program), _) => return Ok(solver(&source.path, source.build(&cache)?)),
        (Some(Form::Function), signature) => signature.context("--function cannot be used")?,
        (None, Ok(signature)) => signature,
        (None, Err(reason)) => {
            let mut built = source.build(&cache)?;
            if form::seems_a_function(&source, &built, problem)? {
                explain_whole_program(&mut built, &format!("{reason:#}."));
            }
            return Ok(solver(&source.path, built));
        }
    };

    let build_function = || {
        let function = Source { function: Some(signature.clone()), ..source.clone() };
        form::require_entry(function.build(&cache)?, problem)
    };
    let detector = Detector { source: &source, problem, signature: &signature, cache: &cache };
    let detect = || match form {
        Some(_) => build_function().map(Detected::Function),
        None => detector.detect(build_function),
    };
    let build_bridge = || Bridge::build(workspace, problem, signature.clone());
    // The bridge is built meanwhile only if the file is likely to need it.
    let (detected, bridge) = parallel::both(detect, || detector.names_entry().then(build_bridge));

    let mut built;
    match detected? {
        Detected::Function(function) => {
            built = function;
            if let Ok(program) = &mut built.program {
                program.bridge = Some(Arc::new(bridge.unwrap_or_else(build_bridge)?));
            }
        }
        Detected::Program { built: program, reason } => {
            built = program;
            explain_whole_program(&mut built, &reason);
        }
    }
    Ok(solver(&source.path, built))
}

/// The form that a file is meant to have, which decides how its examples are shown.
pub fn intended_form(path: &Path, workspace: &Workspace, problem: &Problem) -> Result<Form> {
    let Some(source) = read(path)? else { return Ok(Form::Program) };
    let Ok(signature) = signature_for(&source, problem) else { return Ok(Form::Program) };
    let source = &with_libraries(source, workspace, problem)?;
    let cache = &workspace.cache("solutions");
    Ok(Detector { source, problem, signature: &signature, cache }.intended_form())
}

/// Reads a source file. Returns `None` for an executable.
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

fn with_libraries(source: Source, workspace: &Workspace, problem: &Problem) -> Result<Source> {
    Ok(Source { libraries: Some(Libraries::of(&problem.package, Cargo::of(workspace))?), ..source })
}

/// The error says why this source cannot be a function of this problem.
fn signature_for(source: &Source, problem: &Problem) -> Result<Arc<Signature>> {
    let language = source.language;
    ensure!(language.has_functions(), "{} has no function attempts", language.title());
    Ok(Arc::new(Signature::of(problem).context("this problem gives no function")?))
}

/// Makes every failure of the program say why the file was taken for a whole program.
fn explain_whole_program(built: &mut Built, reason: &str) {
    let note = format!("It is judged as a whole program, since {reason}");
    match &mut built.program {
        Ok(program) => program.form_note = Some(note),
        Err(error) => {
            *error = CompileError::Compiler(format!("{}\n{note}", error.text().trim_end()));
        }
    }
}

fn solver(path: &Path, Built { program, sources }: Built) -> Solver {
    Solver { name: files::name(path), program, sources }
}
