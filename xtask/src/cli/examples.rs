//! `import` of a text with pasted examples.

use anyhow::{Context, Result, anyhow};

use super::Status;
use crate::authoring::import::examples::import_examples;
use crate::authoring::import::pasted::Pasted;
use crate::catalogue::workspace::Workspace;
use crate::report;
use crate::support::text::encoding::clean;

/// None if the text has no examples. `source` names it in an error.
pub fn import(
    workspace: &Workspace,
    slug: &str,
    bytes: &[u8],
    source: &str,
) -> Result<Option<Status>> {
    let text = clean(bytes);
    if text.trim_ascii_start().starts_with(b"{") {
        return Ok(None);
    }
    let pasted = Pasted::read(&String::from_utf8_lossy(&text))
        .map_err(|error| anyhow!("{source}:{error}, so nothing was stored"))?;
    if pasted.examples.is_empty() {
        return Ok(None);
    }
    str::from_utf8(&text).ok().with_context(|| format!("{source} is not UTF-8; save it so"))?;

    let lock = workspace.lock()?;
    let imported = import_examples(workspace, slug, &pasted, source)?;
    drop(lock);
    report::examples::imported(workspace, slug, &imported);
    Ok(Some(if imported.cases.errors.is_empty() { Status::Ok } else { Status::Unjudged }))
}
