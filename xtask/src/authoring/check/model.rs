//! The rules for the model answer in Python.

use std::time::Duration;

use anyhow::Result;

use super::programs::retry_if_slow;
use super::scratch::blank_source;
use super::{Check, Finding};
use crate::catalogue::cases::Case;
use crate::catalogue::cases::recipe::Recipe;
use crate::catalogue::workspace::Workspace;
use crate::judge::function::BatchJudge;
use crate::judge::oracle::Oracle;
use crate::judge::{Form, Outcome, Verdict, solution};
use crate::language::{Language, Program};
use crate::support::files::{self, shown};
use crate::support::parallel;
use crate::support::text::excerpt;

const SMALL_INPUTS: u64 = 30;
const EXTREME_INPUTS: u64 = 20;

impl Check<'_> {
    /// Checks that the model answer passes `cases` and some short inputs, each within half of
    /// Python's time limit in practice.
    pub(super) fn model_answer(&mut self, workspace: &Workspace, cases: &[Case]) -> Result<()> {
        let Some(program) = self.build_model(workspace)? else { return Ok(()) };
        let name = files::name(&solution::model_path(self.problem));
        let mut rules = self.programs.rules.clone();
        rules.limits.cpu *= Language::Python.time_factor();
        let mut cases = [cases, &self.short_cases()?].concat();
        cases.sort_by_cached_key(|case| case.input.len());

        let batch = BatchJudge::new(&rules, &program, &cases, self.jobs);
        let try_case = |index: usize| wrong_or_slow(&batch, rules.limits.cpu / 2, &cases[index]);
        let (index, outcome) = match parallel::first(self.jobs, cases.len(), try_case) {
            Ok(Some(found)) => found,
            Ok(None) => return Ok(()),
            Err(error) => {
                self.function_fault(format!("{name} cannot be judged: {error:#}"));
                return Ok(());
            }
        };
        let (place, allowed) = (cases[index].place(), rules.limits.cpu.as_millis());
        if outcome.passed() {
            let took = format!("{name} takes {} ms on {place}", outcome.usage.cpu.as_millis());
            self.fault(format!("{took}, which is not under half of the {allowed} ms for Python"));
        } else if outcome.verdict == Verdict::TimeLimit {
            self.fault(format!("{name} does not finish {place} in the {allowed} ms for Python"));
        } else {
            self.failure(&name, place, outcome);
        }
        Ok(())
    }

    /// Returns `None` if there is nothing to run. That adds a finding, unless the problem has no
    /// model answer.
    fn build_model(&mut self, workspace: &Workspace) -> Result<Option<Program>> {
        let path = solution::model_path(self.problem);
        if !path.is_file() {
            return Ok(None);
        }
        let path = shown(&path);
        let source = match solution::read_model(workspace, self.problem) {
            Ok(Some(source)) => source,
            Ok(None) => {
                let fix = "write it as `practice start --lang python` gives it, or rename it";
                self.function_fault(format!(
                    "{path} is no function attempt, so it is not used; {fix}"
                ));
                return Ok(None);
            }
            Err(error) => {
                self.function_fault(format!("{error:#}"));
                return Ok(None);
            }
        };
        let blank = blank_source(workspace, Language::Python)?;
        if let Err(error) = blank.build(&workspace.cache("solutions")) {
            self.findings.push(Finding::Skipped(format!("{path} was not run: {error:#}")));
            return Ok(None);
        }
        match solution::from_source(source, workspace, self.problem, Some(Form::Function))
            .map(|it| it.program)
        {
            Ok(Ok(program)) => return Ok(Some(program)),
            Ok(Err(error)) => {
                let diagnostics = excerpt::compiler(&error.uncoloured());
                self.fault(format!("{path} does not compile\n{diagnostics}"));
            }
            Err(error) => self.function_fault(format!("{path} cannot be judged: {error:#}")),
        }
        Ok(None)
    }

    fn short_cases(&self) -> Result<Vec<Case>> {
        let Some(oracle) = Oracle::of(self.programs)? else { return Ok(Vec::new()) };
        let mut recipes: Vec<Recipe> = Recipe::small(SMALL_INPUTS).collect();
        recipes.extend(oracle.extremes(EXTREME_INPUTS)?);
        let mut cases = Vec::new();
        for case in parallel::map(self.jobs, &recipes, |&recipe| oracle.usable_case(recipe)) {
            if let Some(case) = case? {
                cases.push(case);
            }
        }
        Ok(cases)
    }
}

/// Returns the outcome, unless it is a pass in less than `allowed`.
fn wrong_or_slow(batch: &BatchJudge, allowed: Duration, case: &Case) -> Result<Option<Outcome>> {
    let outcome = retry_if_slow(allowed, || batch.judge(case))?;
    Ok(if outcome.passed() && outcome.usage.cpu < allowed { None } else { Some(outcome) })
}
