//! A problem's model answer in Python.

use std::path::PathBuf;

use anyhow::Result;

use crate::calls::Signature;
use crate::catalogue::problem::Problem;
use crate::language::source::Source;
use crate::language::{Form, Language};

pub fn path(problem: &Problem) -> PathBuf {
    problem.dir.join("solution.py")
}

/// None unless the file is a function attempt: a user may keep any script under that name.
pub fn read(problem: &Problem) -> Result<Option<Source>> {
    let path = path(problem);
    if !path.is_file() {
        return Ok(None);
    }
    let Ok(signature) = Signature::of(problem) else { return Ok(None) };
    let source = Source::read(&path, Language::Python)?;
    let is_function = source.language.form_of(&source.text, &signature) == Form::Function;
    Ok(is_function.then_some(source))
}
