//! The rule that a practice starter compiles, and fails.

use anyhow::Result;

use super::Exam;
use crate::build::Compiled;
use crate::cases::Case;
use crate::files;
use crate::language::Language;
use crate::practice::desk::Desk;
use crate::practice::starter::starter;
use crate::problem::Problem;
use crate::text::excerpt;
use crate::workspace::Workspace;

/// Builds each problem's starter in Rust, just as `practice` would.
pub fn build_starters(workspace: &Workspace, problems: &[Problem]) -> Result<Vec<Compiled>> {
    let desk = Desk::scratch(workspace);
    let paths: Vec<_> =
        problems.iter().map(|problem| desk.dir.join(&problem.slug).join("attempt-1.rs")).collect();
    for (problem, path) in problems.iter().zip(&paths) {
        let text = starter(problem, Language::Rust, false)?;
        if files::read_text_if_present(path)?.as_ref() != Some(&text) {
            files::replace(path, text.as_bytes())?;
        }
    }
    desk.build_rust(&problems.iter().zip(paths.iter().map(|path| &**path)).collect::<Vec<_>>())
}

impl Exam<'_> {
    pub(super) fn starter(&mut self, starter: &Compiled, cases: &[Case]) -> Result<()> {
        let program = match starter {
            Ok(program) => program,
            Err(error) => {
                let said = excerpt::beneath(&excerpt::head(error.uncoloured().as_bytes(), 12));
                self.fault(format!(
                    "the practice starter does not compile; `solve`'s types belong in lib.rs{said}"
                ));
                return Ok(());
            }
        };
        for case in cases {
            if !self.lineup.rules.judge(program, case)?.passed() {
                return Ok(());
            }
        }
        if !cases.is_empty() {
            self.fault("the practice starter passes every case, with nothing solved");
        }
        Ok(())
    }
}
