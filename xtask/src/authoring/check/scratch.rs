//! Writes and builds the throwaway programs that the checks need.

use std::sync::Arc;

use anyhow::Result;

use crate::calls::Signature;
use crate::catalogue::workspace::Workspace;
use crate::language::source::Source;
use crate::language::{CompileError, Compiled, Language};
use crate::support::files;
use crate::support::text::escape::visible_lines;
use crate::support::text::excerpt;

/// Writes `text` to a file. The path is the same each time, so that the next check reuses the
/// build.
pub(super) fn scratch_source(
    workspace: &Workspace,
    folder: &str,
    language: Language,
    text: String,
) -> Result<Source> {
    let dir = workspace.cache_root().join("starters").join(language.name()).join(folder);
    let path = dir.join("attempt-1").with_extension(language.extension());
    if !files::read(&path).is_ok_and(|old| old == text.as_bytes()) {
        files::replace(&path, text.as_bytes())?;
    }
    Ok(Source::new(path, language, text.into_bytes()))
}

/// Returns a program that builds wherever its language is installed.
pub(super) fn blank_source(workspace: &Workspace, language: Language) -> Result<Source> {
    scratch_source(workspace, "blank.1", language, language.blank_starter().to_string())
}

/// Builds a function with its driver.
pub(super) fn build_function(
    workspace: &Workspace,
    source: Source,
    signature: &Arc<Signature>,
) -> Result<Compiled> {
    let source = Source { function: Some(signature.clone()), ..source };
    Ok(source.build(&workspace.cache("solutions"))?.program)
}

/// Formats a compiler's error to be shown under a finding.
pub(super) fn indented_error(error: &CompileError) -> String {
    let diagnostics = visible_lines(excerpt::compiler(&error.uncoloured()));
    format!("\n{diagnostics}").replace('\n', "\n  ")
}
