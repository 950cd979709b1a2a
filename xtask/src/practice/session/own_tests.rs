//! Saving the user's own tests, and scoring them against the problem's common mistakes.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::test::OWN_CALL;
use super::{Refusal, Session, Warning};
use crate::calls::Signature;
use crate::catalogue::mistakes::CommonMistake;
use crate::catalogue::problem::Problem;
use crate::judge::function::{reference_outputs, reference_results};
use crate::judge::suite::SolverResult;
use crate::judge::{Rules, solution};
use crate::language::Language;
use crate::practice::last_failure::Rerun;
use crate::practice::own_tests::OwnCall;
use crate::practice::record;
use crate::process;
use crate::support::parallel;

/// With the time to stop, scoring stays under three seconds.
const SCORING_TIME: Duration = Duration::from_millis(2800);
/// A mistake that needs longer for a call that was typed is in an endless loop.
const MISTAKE_TIME: Duration = Duration::from_millis(200);

pub struct SavedTest {
    pub path: PathBuf,
    /// False in a mock in which nothing runs.
    pub may_run: bool,
}

/// How good the user's own calls are.
#[derive(Serialize)]
pub struct TestScore {
    pub count: usize,
    pub caught: usize,
    pub mistakes: usize,
    /// The names of the mistakes that no call would have caught.
    #[serde(skip)]
    pub missed: Vec<String>,
}

impl Session<'_> {
    /// Adds a call to the current problem's tests.
    pub fn save_test(&mut self, text: &str, returns: Option<&str>) -> Result<SavedTest> {
        ensure!(self.is_function()?, Refusal::NoFunction);
        let (file, current) = self.lock_current()?;
        let may_run = !file.unlock().is_on_whiteboard(&current.slug, record::now());
        let signature = Arc::new(Signature::of(&self.problem_of(&current)?)?);
        let call = OwnCall::read(&signature, OWN_CALL, text, returns)?;
        let tests = self.folder.own_tests(&current.slug);
        tests.save(&call, &Language::notation(current.attempt.language(), &signature))?;
        Ok(SavedTest { path: tests.path(), may_run })
    }

    /// Adds a submit's failure to the user's tests if it is short, and returns whether it did. The
    /// test keeps its answer, as does `again` in a mock, where the reference gives none.
    pub(super) fn save_failed_test(
        &mut self,
        rules: &Rules,
        result: &SolverResult,
        again: &mut Option<Rerun>,
        is_in_mock: bool,
    ) -> bool {
        let failure = result.outcomes.last().filter(|(case, it)| !it.passed() && !case.is_sample());
        let (Some((case, _)), Ok(program)) = (failure, &result.solver.program) else {
            return false;
        };
        let tests = self.folder.own_tests(&result.problem);
        let saved = match (again, &program.bridge) {
            // A checker needs the whole input.
            (Some(Rerun::Call(text)), Some(bridge)) if !rules.allows_other_answers() => {
                OwnCall::read(&bridge.signature, OWN_CALL, text, None).and_then(|call| {
                    let predicted = reference_outputs(bridge, &call.calls, rules.limits);
                    let call = OwnCall { is_from_submit: true, predicted, ..call };
                    if is_in_mock {
                        *text = call.with_prediction(&bridge.signature);
                    }
                    tests.save(&call, &program.notation(&bridge.signature)).map(|()| true)
                })
            }
            _ => tests.save_failed_case(case),
        };
        saved.map_err(|error| self.warnings.push(Warning::FailureNotKept(error))).unwrap_or(false)
    }

    /// Scores the user's calls. Returns `None` if the problem has no function or no mistakes, or
    /// with a warning if the scoring fails.
    pub fn score_tests(&mut self, slug: &str) -> Option<TestScore> {
        let scored = process::within(SCORING_TIME, || self.score(&self.workspace.problem(slug)?));
        let too_slow = "it would take over 3 s; the builds are kept, so submit again";
        let scored = scored.and_then(|it| it.context(too_slow));
        scored.map_err(|error| self.warnings.push(Warning::NotScored(error))).ok()?
    }

    fn score(&self, problem: &Problem) -> Result<Option<TestScore>> {
        let mistakes = problem.mistakes()?;
        let (Ok(signature), false) = (Signature::of(problem), mistakes.is_empty()) else {
            return Ok(None);
        };
        let calls = self.folder.own_tests(&problem.slug).written_by_user(&signature)?;
        let caught =
            parallel::map(parallel::cores(), &mistakes, |it| self.catches(problem, &calls, it));
        let mut missed = Vec::new();
        for (mistake, is_caught) in mistakes.iter().zip(caught) {
            if !is_caught? {
                missed.push(mistake.name.clone());
            }
        }
        let (count, mistakes) = (calls.len(), mistakes.len());
        Ok(Some(TestScore { count, caught: mistakes - missed.len(), mistakes, missed }))
    }

    fn catches(
        &self,
        problem: &Problem,
        calls: &[OwnCall],
        mistake: &CommonMistake,
    ) -> Result<bool> {
        if calls.is_empty() {
            return Ok(false);
        }
        let program = solution::with_mistake(mistake, self.workspace, problem)?.program.ok();
        let program = program.with_context(|| format!("{} does not compile", mistake.place))?;
        let bridge = program.bridge.as_ref().ok_or(Refusal::NoFunction)?;
        let mut rules = Rules::of(problem);
        rules.limits.cpu = MISTAKE_TIME;
        for OwnCall { calls, .. } in calls {
            // A call that the reference cannot answer is outside the limits, and proves nothing.
            if let Ok(expected) = reference_results(bridge, calls, rules.limits)
                && !rules.run_calls(&program, bridge, calls, Some(&expected))?.0.passed()
            {
                return Ok(true);
            }
        }
        process::ensure_not_cancelled()?;
        Ok(false)
    }
}
