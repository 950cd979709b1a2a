//! The current problem's statement, once more.

use anyhow::Result;

use super::{Progress, Session};
use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::judge::{Form, solution};
use crate::practice::statement::AsCalls;

impl Session<'_> {
    pub fn current_problem(&mut self) -> Result<Problem> {
        let (_, current) = self.lock_current()?;
        self.problem_of(&current)
    }

    pub fn is_function(&mut self) -> Result<bool> {
        let (_, current) = self.lock_current()?;
        let (problem, path) = (self.problem_of(&current)?, self.path_of(&current)?);
        Ok(solution::intended_form(&path, self.workspace, &problem)? == Form::Function)
    }

    /// The statement's examples as the current attempt sees them, if that is a function.
    pub fn current_calls(
        &mut self,
        statement: &Statement,
        progress: &impl Progress,
    ) -> Result<Option<AsCalls>> {
        let (_, current) = self.lock_current()?;
        let problem = self.problem_of(&current)?;
        let Ok(path) = self.path_of(&current) else { return Ok(None) };
        progress.building(|| AsCalls::for_attempt(self.workspace, &problem, statement, &path))
    }
}
