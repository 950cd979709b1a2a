//! The solution whose time and memory an accepted attempt is compared with.

use anyhow::Result;

use crate::analysis::complexity::{self, TimedProgram};
use crate::analysis::complexity_rule::Growth;
use crate::catalogue::cases::Case;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Programs;
use crate::judge::suite::SolverResult;
use crate::judge::{Form, Outcome, Rules, model, solution};
use crate::language::{Language, Program};
use crate::process::Usage;
use crate::support::parallel;

/// The model answer that suits the attempt's language, or else the Rust reference.
pub struct Baseline {
    pub language: Language,
    /// The baseline's highest usage on the compared cases.
    pub usage: Usage,
    /// What the attempt's growth is compared with. That is never a model answer in another
    /// language, whose slowness would hide a slow attempt.
    for_growth: Measured,
}

struct Measured {
    language: Language,
    program: Program,
    rules: Rules,
    usage: Usage,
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
        let measure = |language: Language, program: Program| -> Result<Option<Measured>> {
            let mut rules = programs.rules.clone();
            rules.limits.cpu *= language.time_factor();
            let usage = worst_usage(&rules, &program, accepted)?;
            Ok(usage.map(|usage| Measured { language, program, rules, usage }))
        };
        let language = language.unwrap_or(Language::Rust);
        // `check` reports a broken model answer. Here it must not prevent a verdict.
        let model = model::for_attempt(workspace, problem, language).find_map(|source| {
            let language = source.language;
            let solver = solution::from_source(source, workspace, problem, Some(Form::Function));
            measure(language, solver.ok()?.program.ok()?).ok()?
        });
        let shown = model.as_ref().map(|it| (it.language, it.usage));
        let mut for_growth = model.filter(|it| it.language.runs_as() == language.runs_as());
        if for_growth.is_none()
            && let Ok(reference) = programs.reference()
        {
            for_growth = measure(Language::Rust, reference.clone())?;
        }
        Ok(for_growth.map(|for_growth| {
            let (language, usage) = shown.unwrap_or((for_growth.language, for_growth.usage));
            Baseline { language, usage, for_growth }
        }))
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
        let Measured { program, rules, usage, .. } = &self.for_growth;
        let baseline = TimedProgram { program, rules };
        // A failed measurement must not prevent a verdict.
        complexity::measure(generator, attempt, baseline, &accepted.outcomes, usage.cpu).ok()?
    }
}

/// Returns the program's highest usage on the attempt's slowest case and on its longest, or `None`
/// if it fails one.
fn worst_usage(rules: &Rules, program: &Program, accepted: &SolverResult) -> Result<Option<Usage>> {
    let slowest = accepted.outcomes.iter().max_by_key(|(_, outcome)| outcome.usage.cpu);
    let mut compared: Vec<_> = slowest.into_iter().chain(accepted.outcomes.last()).collect();
    compared.dedup_by_key(|(case, _)| case.name.clone());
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
