//! Going from one part of a task to the next.

use std::path::Path;

use anyhow::Result;

use super::Session;
use crate::authoring::rename::Rename;
use crate::catalogue::pages::{NOTES, Page};
use crate::catalogue::problem::Problem;
use crate::language::Language;
use crate::practice::attempt::Attempt;
use crate::practice::own_tests;
use crate::support::files;

/// How far the user is in a task, once a part is accepted.
pub struct PartSolved {
    pub number: usize,
    pub parts: usize,
    pub task_seconds: u64,
    /// After the last part: what the notes say about the design that makes the task easy.
    pub design: Option<String>,
}

impl PartSolved {
    /// Returns `None` if the problem is no part of a task.
    pub(super) fn of(problem: &Problem, attempt: &Attempt) -> Result<Option<Self>> {
        let Some(number) = problem.part_number() else { return Ok(None) };
        let notes =
            if problem.next_part().is_none() { Page::load(&problem.dir, NOTES)? } else { None };
        let design = notes.and_then(|notes| notes.section("design").map(String::from));
        let (parts, task_seconds) = (problem.parts.len(), attempt.task_seconds());
        Ok(Some(PartSolved { number, parts, task_seconds, design }))
    }
}

impl Session<'_> {
    /// Copies the user's code for the previous part to a new file of `problem`, and returns its
    /// relative path. The user's tests and other source files come along.
    pub(super) fn copy_to_part(
        &self,
        code: &Path,
        language: Language,
        previous: &Problem,
        problem: &Problem,
    ) -> Result<String> {
        let rename =
            Rename { old: previous.package.name.clone(), new: problem.package.name.clone() };
        let read = |path: &Path| match Language::of(path) {
            Some(Language::Rust) => Ok(rename.in_rust(&files::read_text(path)?).into_bytes()),
            _ => files::read(path),
        };
        for old in files::entries(&self.folder.dir.join(&previous.slug))? {
            let new = self.folder.dir.join(&problem.slug).join(files::name(&old));
            if comes_along(&old) && !new.exists() {
                files::create(&new, &read(&old)?)?;
            }
        }
        self.folder.create(&problem.slug, language, &read(code)?)
    }
}

/// Whether a file beside an attempt has the user's tests, or code that the attempt may import.
fn comes_along(path: &Path) -> bool {
    let is_code = Language::of(path).is_some() || ["h", "hpp"].contains(&&*files::extension(path));
    let name = files::name(path);
    path.is_file() && (name == own_tests::FILE || is_code && !name.starts_with("attempt-"))
}
