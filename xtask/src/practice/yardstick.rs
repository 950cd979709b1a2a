//! What an accepted attempt is set beside.

use std::cmp::Reverse;

use anyhow::Result;

use crate::analysis::lag::{self, Runner};
use crate::analysis::lag_rule::Growth;
use crate::catalogue::cases::Case;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Programs;
use crate::judge::suite::SolverResult;
use crate::judge::{Form, Outcome, Rules, model, solution};
use crate::language::{Language, Program};
use crate::process::Usage;
use crate::support::parallel;

/// It is measured on this many of the cases on which the attempt was slowest.
const CASES_COMPARED: usize = 3;

/// The model answer for an attempt in Python, and else the Rust reference.
pub struct Yardstick {
    pub language: Language,
    program: Program,
    rules: Rules,
    /// Its worst, on the cases compared.
    pub usage: Usage,
}

impl Yardstick {
    /// None for a draft, whose reference does not work yet.
    pub fn measure(
        workspace: &Workspace,
        problem: &Problem,
        programs: &Programs,
        language: Option<Language>,
        accepted: &SolverResult,
    ) -> Result<Option<Self>> {
        // A model answer that is broken is for `check` to report, and must not cost a verdict.
        if language == Some(Language::Python)
            && let Ok(Some(source)) = model::read(workspace, problem)
            && let Ok(solver) =
                solution::from_source(source, workspace, problem, Some(Form::Function))
            && let Ok(program) = solver.program
        {
            let mut rules = programs.rules.clone();
            rules.limits.cpu *= Language::Python.time_factor();
            if let Ok(Some(usage)) = worst_usage(&rules, &program, accepted) {
                return Ok(Some(Yardstick { language: Language::Python, program, rules, usage }));
            }
        }
        let Ok(program) = programs.reference().cloned() else { return Ok(None) };
        let rules = programs.rules.clone();
        let Some(usage) = worst_usage(&rules, &program, accepted)? else { return Ok(None) };
        Ok(Some(Yardstick { language: Language::Rust, program, rules, usage }))
    }

    /// How the attempt's time grows beside this one's, if there is reason to ask and a way to tell.
    pub fn growth(
        &self,
        programs: &Programs,
        rules: &Rules,
        accepted: &SolverResult,
    ) -> Option<Growth> {
        let generator = programs.generator.as_ref()?;
        let attempt = Runner { program: accepted.solver.program.as_ref().ok()?, rules };
        let reference = Runner { program: &self.program, rules: &self.rules };
        // A measurement that goes wrong must not cost a verdict.
        lag::measure(generator, attempt, reference, &accepted.outcomes, self.usage.cpu).ok()?
    }
}

/// None if the program fails a case.
fn worst_usage(rules: &Rules, program: &Program, accepted: &SolverResult) -> Result<Option<Usage>> {
    let mut compared: Vec<_> = accepted.outcomes.iter().collect();
    compared.sort_by_key(|(_, outcome)| Reverse(outcome.usage.cpu));
    compared.truncate(CASES_COMPARED);
    if let Some(longest) = accepted.outcomes.last()
        && !compared.iter().any(|(case, _)| case.name == longest.0.name)
    {
        compared.push(longest);
    }
    let judge = |(case, _): &&(Case, Outcome)| rules.judge(program, case);
    let mut worst = Usage::default();
    for outcome in parallel::map(parallel::cores(), &compared, judge) {
        let outcome = outcome?;
        if !outcome.passed() {
            return Ok(None);
        }
        worst = worst.max(outcome.usage);
    }
    Ok(Some(worst))
}
