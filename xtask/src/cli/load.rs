//! Reading the catalogue and the history, with a warning of what is broken.

use anyhow::Result;

use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::practice::folder::PracticeFolder;
use crate::practice::history::History;
use crate::report;

/// The problems that are fit to practise, and the drafts. A broken one is only warned of.
pub fn catalogue(workspace: &Workspace) -> Result<(Vec<Problem>, Vec<String>)> {
    let selection = workspace.select(&[])?;
    selection.errors.iter().for_each(report::warning);
    Ok((selection.problems, selection.skipped))
}

/// The history, to look at, with a warning of any damage.
pub fn read_history(folder: &PracticeFolder) -> Result<History> {
    History::read(&folder.history_path()).inspect(report::practice::damage)
}
