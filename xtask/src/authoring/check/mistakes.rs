//! The rules for mistakes.toml: each mistake compiles, and the hidden tests refuse it.

use anyhow::Result;

use super::Check;
use crate::catalogue::cases::Case;
use crate::catalogue::mistakes::CommonMistake;
use crate::catalogue::workspace::Workspace;
use crate::judge::hidden_tests::HiddenTests;
use crate::judge::solution;
use crate::language::Program;
use crate::support::parallel;
use crate::support::text::excerpt;

impl Check<'_> {
    pub(super) fn mistakes(&mut self, workspace: &Workspace, stored: &[Case]) -> Result<()> {
        let problem = self.problem;
        let mistakes = match problem.mistakes() {
            Ok(mistakes) => mistakes,
            Err(error) => {
                self.fault(format!("{error:#}"));
                return Ok(());
            }
        };
        let build = |mistake| solution::with_mistake(mistake, workspace, problem);
        let built = parallel::map(self.jobs, &mistakes, build);
        for (CommonMistake { name, place, .. }, solver) in mistakes.iter().zip(built) {
            let program = match solver?.program {
                Ok(program) => program,
                Err(error) => {
                    let diagnostics = excerpt::compiler(&error.uncoloured());
                    self.fault(format!("{place}: \"{name}\" does not compile\n{diagnostics}"));
                    continue;
                }
            };
            // The stored cases refuse most mistakes, and then nothing has to be generated.
            if self.refuses(&program, stored)? {
                continue;
            }
            let hidden = HiddenTests::of(workspace, problem, self.programs)?;
            if !self.refuses(&program, &hidden.cases)? {
                let fix = "`add` a case that it fails, or remove it if it is right";
                self.fault(format!("{place}: the hidden tests accept \"{name}\"; {fix}"));
            }
        }
        Ok(())
    }

    fn refuses(&self, program: &Program, cases: &[Case]) -> Result<bool> {
        let rules = &self.programs.rules;
        let fails = |index| Ok((!rules.judge(program, &cases[index])?.passed()).then_some(()));
        Ok(parallel::first(self.jobs, cases.len(), fails)?.is_some())
    }
}
