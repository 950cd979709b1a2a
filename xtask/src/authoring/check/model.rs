//! The rules for the model answers.

use std::time::Duration;

use anyhow::{Context, Result};

use super::programs::retry_if_slow;
use super::scratch::blank_source;
use super::{Check, Finding};
use crate::catalogue::cases::Case;
use crate::catalogue::cases::recipe::Recipe;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::function::BatchJudge;
use crate::judge::oracle::Oracle;
use crate::judge::{Form, Outcome, Verdict, model, solution};
use crate::language::{Language, Program};
use crate::support::files::{self, shown};
use crate::support::parallel;
use crate::support::text::excerpt;

const SMALL_INPUTS: u64 = 30;
const EXTREME_INPUTS: u64 = 20;

impl Check<'_> {
    /// Checks that each model answer passes `cases` and some short inputs, each within half of its
    /// language's time limit in practice.
    pub(super) fn model_answers(&mut self, workspace: &Workspace, cases: &[Case]) -> Result<()> {
        let problem = self.problem;
        let languages: Vec<Language> =
            model::languages().filter(|&it| model::path(problem, it).is_file()).collect();
        if languages.is_empty() {
            return Ok(());
        }
        let mut cases = [cases, &self.short_cases()?].concat();
        cases.sort_by_cached_key(|case| case.input.len());
        let built = parallel::map(self.jobs, &languages, |&it| build(workspace, problem, it));
        for (language, built) in languages.into_iter().zip(built) {
            match built {
                Ok(Ok(program)) => self.model_answer(language, &program, &cases),
                Ok(Err(finding)) => self.findings.push(finding),
                Err(error) => self.function_fault(format!("{error:#}")),
            }
        }
        Ok(())
    }

    fn model_answer(&mut self, language: Language, program: &Program, cases: &[Case]) {
        let name = files::name(&model::path(self.problem, language));
        let mut rules = self.programs.rules.clone();
        rules.limits.cpu *= language.time_factor();

        let batch = BatchJudge::new(&rules, program, cases, self.jobs);
        let try_case = |index: usize| wrong_or_slow(&batch, rules.limits.cpu / 2, &cases[index]);
        let (index, outcome) = match parallel::first(self.jobs, cases.len(), try_case) {
            Ok(Some(found)) => found,
            Ok(None) => return,
            Err(error) => {
                return self.function_fault(format!("{name} cannot be judged: {error:#}"));
            }
        };
        let place = cases[index].place();
        let allowed = format!("{} ms for {}", rules.limits.cpu.as_millis(), language.title());
        if outcome.passed() {
            let took = format!("{name} takes {} ms on {place}", outcome.usage.cpu.as_millis());
            self.fault(format!("{took}, which is not under half of the {allowed}"));
        } else if outcome.verdict == Verdict::TimeLimit {
            self.fault(format!("{name} does not finish {place} in the {allowed}"));
        } else {
            self.failure(&name, place, outcome);
        }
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

/// The error is for a file that is not used as a model answer.
fn build(
    workspace: &Workspace,
    problem: &Problem,
    language: Language,
) -> Result<Result<Program, Finding>> {
    let path = shown(&model::path(problem, language));
    let source = model::read(workspace, problem, language)?.with_context(|| {
        let start = format!("practice start --lang {}", language.name());
        format!(
            "{path} is no function attempt, so it is not used; write it as `{start}` gives it, or rename it"
        )
    })?;
    if let Err(error) = blank_source(workspace, language)?.build(&workspace.cache("solutions")) {
        return Ok(Err(Finding::Skipped(format!("{path} was not run: {error:#}"))));
    }
    let solver = solution::from_source(source, workspace, problem, Some(Form::Function))
        .with_context(|| format!("{path} cannot be judged"))?;
    Ok(solver.program.map_err(|error| {
        let diagnostics = excerpt::compiler(&error.uncoloured());
        Finding::Fault(format!("{path} does not compile\n{diagnostics}"))
    }))
}

/// Returns the outcome, unless it is a pass in less than `allowed`.
fn wrong_or_slow(batch: &BatchJudge, allowed: Duration, case: &Case) -> Result<Option<Outcome>> {
    let outcome = retry_if_slow(allowed, || batch.judge(case))?;
    Ok(if outcome.passed() && outcome.usage.cpu < allowed { None } else { Some(outcome) })
}
