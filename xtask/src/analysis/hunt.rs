//! A brief hunt for a shorter input than the one on which a solver has failed.
//!
//! `stress` can afford to sort its inputs and start with the shortest. Here time may end at any
//! run, so sizes are mixed, and each failure lowers the bar for the next.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::stress::{Counterexample, OtherSolver, Stop, Stress, is_over_a_limit};
use crate::catalogue::cases::recipe::{Recipe, SMALL};
use crate::catalogue::cases::{Case, Data, Origin};
use crate::judge::oracle::Oracle;
use crate::judge::{Outcome, Verdict};
use crate::process;
use crate::support::parallel;

/// An input of up to this length can be read, and gets less time for becoming shorter still.
const READABLE_BYTES: usize = 200;
/// For one of up to this length, a shorter one is not worth any wait.
const TINY_BYTES: usize = 24;
const TIME_IF_LONG: Duration = Duration::from_secs(2);
const TIME_IF_READABLE: Duration = Duration::from_millis(500);
const MOST_RUNS: usize = 3000;
/// Past the seeds of the hidden tests.
const FIRST_SEED: u64 = 1000;

pub struct Hunt<'a> {
    pub oracle: Oracle<'a>,
    pub solver: OtherSolver<'a>,
    pub jobs: usize,
}

impl Hunt<'_> {
    /// The shortest failure found, if it is shorter than this one.
    pub fn shorter_than(&self, case: &Case, verdict: Verdict) -> Result<Option<(Case, Outcome)>> {
        let mut length = case.input.len() as usize;
        // The shortest input that is too slow would be one that only sometimes is.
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
            let stopped = parallel::first(self.jobs, MOST_RUNS - next_run, |offset| {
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

    /// A failure on this recipe's input, if that is shorter than `length`.
    fn try_recipe(
        &self,
        recipe: Recipe,
        length: usize,
        first_verdict: Verdict,
        time_left: Duration,
    ) -> Result<Option<Counterexample>> {
        // A fault of the generator is for `check` to report, and must not cost the verdict.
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
        // An input that the reference cannot answer, perhaps for want of time, shows nothing.
        let tried = stress.try_input(recipe, input);
        process::ensure_not_cancelled()?;
        let Ok(Some(found)) = tried else { return Ok(None) };

        // Slowness must not hide a wrong answer, nor may the end of the hunt pass for slowness.
        let verdict = found.outcome.verdict;
        let is_other_matter = is_over_a_limit(verdict) && verdict != first_verdict;
        let was_stopped = matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        if is_other_matter || (was_stopped && is_cut_short) {
            return Ok(None);
        }
        Ok(Some(found))
    }
}

/// Both periods are primes, so that each shape comes at each size, extreme and not.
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
