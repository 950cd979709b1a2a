//! The rule that a practice starter compiles, and fails.

use anyhow::Result;

use super::Check;
use crate::catalogue::cases::Case;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::solution;
use crate::language::{Compiled, Language};
use crate::support::text::escape::visible_lines;
use crate::support::text::excerpt;
use crate::support::{files, parallel};

/// Builds each problem's starter in Rust.
pub fn build_starters(workspace: &Workspace, problems: &[Problem]) -> Result<Vec<Compiled>> {
    let dir = tempfile::tempdir()?;
    let build = |problem: &Problem| {
        let path = dir.path().join(&problem.slug).join("attempt-1.rs");
        files::create(&path, Language::Rust.starter(problem, false)?.text.as_bytes())?;
        Ok(solution::for_problem(&path, workspace, problem)?.program)
    };
    parallel::map(parallel::cores(), problems, build).into_iter().collect()
}

impl Check<'_> {
    pub(super) fn starter(&mut self, starter: &Compiled, cases: &[Case]) -> Result<()> {
        let program = match starter {
            Ok(program) => program,
            Err(error) => {
                let drawn = visible_lines(excerpt::compiler(&error.uncoloured()));
                let said = format!("\n{drawn}").replace('\n', "\n  ");
                self.fault(format!(
                    "the practice starter does not compile; `solve`'s types belong in lib.rs{said}"
                ));
                return Ok(());
            }
        };
        for case in cases {
            if !self.programs.rules.judge(program, case)?.passed() {
                return Ok(());
            }
        }
        if !cases.is_empty() {
            self.fault("the practice starter passes every case, with nothing solved");
        }
        Ok(())
    }
}
