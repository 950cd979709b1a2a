//! A problem's model answer in Python.

use std::path::PathBuf;

use anyhow::Result;

use super::{Form, solution};
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::language::Language;
use crate::language::source::Source;

pub fn path(problem: &Problem) -> PathBuf {
    problem.dir.join("solution.py")
}

/// Returns `None` unless the file is a function attempt: a user may keep any script under that name.
pub fn read(workspace: &Workspace, problem: &Problem) -> Result<Option<Source>> {
    let path = path(problem);
    if !path.is_file() || solution::intended_form(&path, workspace, problem)? == Form::Program {
        return Ok(None);
    }
    Ok(Some(Source::read(&path, Language::Python)?))
}
