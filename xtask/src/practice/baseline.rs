//! The solution whose time and memory an accepted attempt is compared with.

use std::cmp::Reverse;

use anyhow::Result;

use crate::analysis::complexity::{self, TimedProgram};
use crate::analysis::complexity_rule::Growth;
use crate::catalogue::cases::Case;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Programs;
use crate::judge::suite::SolverResult;
use crate::judge::{Form, Outcome, Rules, solution};
use crate::language::{Language, Program};
use crate::process::Usage;
use crate::support::parallel;

/// The baseline is measured on this many of the attempt's slowest cases.
const CASES_COMPARED: usize = 3;

/// The model answer for an attempt in Python, and otherwise the Rust reference.
pub struct Baseline {
    pub language: Language,
    program: Program,
    rules: Rules,
    /// The baseline's highest usage on the compared cases.
    pub usage: Usage,
}

impl Baseline {
    /// Returns `None` for a draft, whose reference does not work yet.
    pub fn measure(
        workspace: &Workspace,
        problem: &Problem,
        programs: &Programs,
        language: Option<Language>,
        accepted: &SolverResult,
    ) -> Result<Option<Self>> {
        // `check` reports a broken model answer. Here it must not prevent a verdict.
        if language == Some(Language::Python)
            && let Ok(Some(source)) = solution::read_model(workspace, problem)
            && let Ok(solver) =
                solution::from_source(source, workspace, problem, Some(Form::Function))
            && let Ok(program) = solver.program
        {
            let mut rules = programs.rules.clone();
            rules.limits.cpu *= Language::Python.time_factor();
            if let Ok(Some(usage)) = worst_usage(&rules, &program, accepted) {
                return Ok(Some(Baseline { language: Language::Python, program, rules, usage }));
            }
        }
        let Ok(program) = programs.reference().cloned() else { return Ok(None) };
        let rules = programs.rules.clone();
        let Some(usage) = worst_usage(&rules, &program, accepted)? else { return Ok(None) };
        Ok(Some(Baseline { language: Language::Rust, program, rules, usage }))
    }

    /// Compares how the attempt's time and the baseline's grow with the input. Returns `None` if
    /// the attempt is fast enough or the times are too noisy.
    pub fn growth(
        &self,
        programs: &Programs,
        rules: &Rules,
        accepted: &SolverResult,
    ) -> Option<Growth> {
        let generator = programs.generator.as_ref()?;
        let attempt = TimedProgram { program: accepted.solver.program.as_ref().ok()?, rules };
        let baseline = TimedProgram { program: &self.program, rules: &self.rules };
        // A failed measurement must not prevent a verdict.
        complexity::measure(generator, attempt, baseline, &accepted.outcomes, self.usage.cpu)
            .ok()?
    }
}

/// Returns the program's highest usage on the attempt's slowest cases, or `None` if it fails one.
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
