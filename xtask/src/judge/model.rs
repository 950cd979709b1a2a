//! Finds a problem's model answers: `solution.EXT` in its folder, each a function attempt.

use std::path::PathBuf;

use anyhow::Result;

use super::{Form, solution};
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::language::Language;
use crate::language::source::Source;

/// Returns the languages that may have a model answer. Rust has the reference.
pub fn languages() -> impl Iterator<Item = Language> {
    Language::all().filter(|&it| it != Language::Rust && it.has_functions())
}

pub fn path(problem: &Problem, language: Language) -> PathBuf {
    problem.dir.join(format!("solution.{}", language.extension()))
}

/// Returns `None` unless the file is a function attempt: a user may keep any script under that name.
pub fn read(
    workspace: &Workspace,
    problem: &Problem,
    language: Language,
) -> Result<Option<Source>> {
    let path = path(problem, language);
    if !path.is_file() || solution::intended_form(&path, workspace, problem)? == Form::Program {
        return Ok(None);
    }
    Ok(Some(Source::read(&path, language)?))
}

/// Returns the model answers that suit an attempt in `language`, the best first. One that cannot be
/// read is left for `check` to report.
pub fn for_attempt<'a>(
    workspace: &'a Workspace,
    problem: &'a Problem,
    language: Language,
) -> impl Iterator<Item = Source> + 'a {
    let mut choices = vec![language, language.runs_as(), Language::Python];
    choices.dedup();
    choices.retain(|&choice| language != Language::Rust && languages().any(|it| it == choice));
    choices.into_iter().filter_map(|it| read(workspace, problem, it).ok()?)
}
