//! Shrinking: a brief search for a shorter input than the one on which a solver failed.
//!
//! `stress` can afford to sort its inputs and start with the shortest. This search may run out of
//! time at any run, so it mixes sizes, and after each failure tries only shorter inputs.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::stress::{Counterexample, OtherSolver, Stop, Stress, is_over_a_limit};
use crate::catalogue::cases::recipe::{Recipe, SMALL};
use crate::catalogue::cases::{Case, Data, Origin};
use crate::judge::oracle::Oracle;
use crate::judge::{Outcome, Verdict};
use crate::process;
use crate::support::parallel;

/// An input of up to this length is readable, so less time is spent on shrinking it.
const READABLE_BYTES: usize = 200;
/// An input of up to this length is not shrunk at all.
const TINY_BYTES: usize = 24;
const TIME_IF_LONG: Duration = Duration::from_secs(2);
const TIME_IF_READABLE: Duration = Duration::from_millis(500);
const MAX_RUNS: usize = 3000;
/// The first seed, chosen above those of the hidden tests.
const FIRST_SEED: u64 = 1000;

pub struct Shrinker<'a> {
    pub oracle: Oracle<'a>,
    pub solver: OtherSolver<'a>,
    pub jobs: usize,
}

impl Shrinker<'_> {
    /// Returns the shortest failure found, if its input is shorter than that of `case`.
    pub fn shorter_than(&self, case: &Case, verdict: Verdict) -> Result<Option<(Case, Outcome)>> {
        let mut length = case.input.len() as usize;
        // The shortest input that passes a limit would pass it only on some runs.
        let is_due_to_size = is_over_a_limit(verdict) && !case.is_light();
        if is_due_to_size || length <= TINY_BYTES {
            return Ok(None);
        }
        let started = Instant::now();
        let has_extremes = self.oracle.has_extremes()?;
        let mut shortest = None;
        let mut next_run = 0;
        while length > TINY_BYTES {
            let time = if length > READABLE_BYTES { TIME_IF_LONG } else { TIME_IF_READABLE };
            let stopped = parallel::first(self.jobs, MAX_RUNS - next_run, |offset| {
                let Some(time_left) = time.checked_sub(started.elapsed()) else {
                    return Ok(Some(Stop::TimeIsUp));
                };
                let recipe = recipe_of(next_run + offset, has_extremes);
                let found = self.try_recipe(recipe, length, verdict, time_left)?;
                Ok(found.map(|found| Stop::Found(Box::new(found))))
            })?;
            let Some((offset, Stop::Found(found))) = stopped else { break };
            next_run += offset + 1;
            length = found.input.len();
            shortest = Some(as_failure(*found));
        }
        Ok(shortest)
    }

    /// Returns the failure on this recipe's input, if there is one and the input is shorter than
    /// `length`.
    fn try_recipe(
        &self,
        recipe: Recipe,
        length: usize,
        first_verdict: Verdict,
        time_left: Duration,
    ) -> Result<Option<Counterexample>> {
        // `check` reports a broken generator. Here it must not prevent the verdict.
        let made = self.oracle.generator.usable_input(recipe);
        process::ensure_not_cancelled()?;
        let Ok(Some(input)) = made else { return Ok(None) };
        if input.len() >= length {
            return Ok(None);
        }
        let mut rules = self.oracle.rules.clone();
        let is_cut_short = time_left < rules.limits.cpu;
        rules.limits.cpu = rules.limits.cpu.min(time_left);
        let oracle = Oracle { rules: &rules, ..self.oracle };
        let stress = Stress { oracle, others: vec![self.solver], judge_reference: false, jobs: 1 };
        // An input that the reference cannot answer, perhaps for lack of time, is skipped.
        let tried = stress.try_input(recipe, input);
        process::ensure_not_cancelled()?;
        let Ok(Some(found)) = tried else { return Ok(None) };

        // A timeout must not replace a wrong answer, and the search's own deadline is no timeout.
        let verdict = found.outcome.verdict;
        let is_other_limit = is_over_a_limit(verdict) && verdict != first_verdict;
        let was_stopped = matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        if is_other_limit || (was_stopped && is_cut_short) {
            return Ok(None);
        }
        Ok(Some(found))
    }
}

/// Returns the recipe for a run. Both periods are primes, so each shape comes at each size, both
/// extreme and not.
fn recipe_of(run: usize, has_extremes: bool) -> Recipe {
    let recipe = Recipe { seed: FIRST_SEED + run as u64, size: SMALL - (run % 19) as u8 };
    if has_extremes && run % 17 < 11 { recipe.extreme() } else { recipe }
}

fn as_failure(found: Counterexample) -> (Case, Outcome) {
    let case = Case {
        name: found.recipe.case_name(),
        input: Data::Bytes(found.input),
        answer: Data::Bytes(found.expected.unwrap_or_default()),
        origin: Origin::Generated(found.recipe),
    };
    (case, found.outcome)
}
