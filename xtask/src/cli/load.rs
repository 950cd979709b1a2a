//! Reading the history outside a practice command.

use anyhow::Result;

use crate::catalogue::workspace::Workspace;
use crate::practice::history::History;
use crate::practice::session::Session;
use crate::report;

/// The history, to look at, with a warning of any damage.
pub fn read_history(workspace: &Workspace) -> Result<History> {
    let mut session = Session::open(workspace)?;
    let history = session.history()?;
    report::practice::warnings(session.take_warnings());
    Ok(history)
}
