//! Saves the statement as Markdown beside the attempt, to read in the editor.

use std::path::Path;

use anyhow::Result;

use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::practice::generated_file;
use crate::practice::session::start::Started;
use crate::practice::statement::ExampleCalls;
use crate::report::{self, Writer};
use crate::support::files;

const MARK: &str = "<!-- Written by `xtask practice`. Delete this line to keep your changes. -->";

pub fn save_or_warn(out: &mut Writer, started: &Started) {
    if let Err(error) = save_for(started) {
        out.warning(error.context("the statement is not saved beside the attempt"));
    }
}

pub fn save_for(started: &Started) -> Result<()> {
    save(&started.path, &started.problem, &started.statement, started.calls.as_ref())
}

/// Leaves the file alone if the user has deleted its first line, [`MARK`].
pub fn save(
    attempt: &Path,
    problem: &Problem,
    statement: &Statement,
    calls: Option<&ExampleCalls>,
) -> Result<()> {
    let path = attempt.with_file_name("statement.md");
    let text = format!("{MARK}\n\n{}", report::statement::document(problem, statement, calls));
    match files::read_text_if_present(&path)? {
        Some(old) if !old.starts_with(MARK) || generated_file::is_edited(&path) => Ok(()),
        _ => generated_file::write(&path, text.as_bytes()),
    }
}
