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
/// A new seed gets at most this size, since larger inputs are slow to make.
const LARGEST_TRIED: u8 = 70;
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
        let length = case.input.len() as usize;
        // The shortest input that passes a limit would pass it only on some runs.
        let is_due_to_size = is_over_a_limit(verdict) && !case.is_light();
        if is_due_to_size || length <= TINY_BYTES {
            return Ok(None);
        }
        let recipe = if let Origin::Generated(recipe) = case.origin { Some(recipe) } else { None };
        let mut search = Search { started: Instant::now(), verdict, length, recipe, found: None };
        let has_extremes = self.oracle.has_extremes()?;
        let mut next_run = 0;
        while search.length > TINY_BYTES {
            self.bisect_size(&mut search)?;
            let stopped = parallel::first(self.jobs, MAX_RUNS - next_run, |offset| {
                let Some(time_left) = search.time_left() else { return Ok(Some(Stop::TimeIsUp)) };
                let recipe = search.recipe_of(next_run + offset, has_extremes);
                let found = self.try_recipe(recipe, &search, time_left)?;
                Ok(found.map(|found| Stop::Found(Box::new(found))))
            })?;
            let Some((offset, Stop::Found(found))) = stopped else { break };
            next_run += offset + 1;
            search.keep(*found);
        }
        Ok(search.found.map(as_failure))
    }

    /// Looks for the least size at which the seed of a large failure still fails. The same seed
    /// gives the same shape of input. Half of the time is kept for the small inputs.
    fn bisect_size(&self, search: &mut Search) -> Result<()> {
        let mut passing = SMALL;
        while let Some(failing) = search.recipe.filter(|it| it.size > passing + 1)
            && let Some(time_left) = (TIME_IF_LONG / 2).checked_sub(search.started.elapsed())
        {
            let recipe = Recipe { size: passing.midpoint(failing.size), ..failing };
            match self.try_recipe(recipe, search, time_left)? {
                Some(found) => search.keep(found),
                None => passing = recipe.size,
            }
        }
        Ok(())
    }

    /// Returns the failure on this recipe's input, if there is one and the input is shorter than
    /// the shortest so far.
    fn try_recipe(
        &self,
        recipe: Recipe,
        search: &Search,
        time_left: Duration,
    ) -> Result<Option<Counterexample>> {
        // `check` reports a broken generator. Here it must not prevent the verdict.
        let made = self.oracle.generator.usable_input(recipe);
        process::ensure_not_cancelled()?;
        let Ok(Some(input)) = made else { return Ok(None) };
        if input.len() >= search.length {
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
        let is_other_limit = is_over_a_limit(verdict) && verdict != search.verdict;
        let was_stopped = matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        if is_other_limit || (was_stopped && is_cut_short) {
            return Ok(None);
        }
        Ok(Some(found))
    }
}

/// The state of a search, with the shortest failure so far.
struct Search {
    started: Instant,
    /// The verdict of the first failure.
    verdict: Verdict,
    length: usize,
    /// `None` while the shortest failure is a stored case.
    recipe: Option<Recipe>,
    found: Option<Counterexample>,
}

impl Search {
    fn time_left(&self) -> Option<Duration> {
        let time = if self.length > READABLE_BYTES { TIME_IF_LONG } else { TIME_IF_READABLE };
        time.checked_sub(self.started.elapsed())
    }

    fn keep(&mut self, found: Counterexample) {
        (self.length, self.recipe) = (found.input.len(), Some(found.recipe));
        self.found = Some(found);
    }

    /// Returns the recipe for a run. Most are small. While the failure is long, some have a size
    /// between small and its own. The periods are primes, so each shape comes at each size.
    fn recipe_of(&self, run: usize, has_extremes: bool) -> Recipe {
        let seed = FIRST_SEED + run as u64;
        let largest = self.recipe.map_or(LARGEST_TRIED, |it| it.size.min(LARGEST_TRIED));
        if self.length > READABLE_BYTES && largest > SMALL && (run * 5) % 23 < 8 {
            let above_small = usize::from(largest - SMALL) * ((run * 11) % 29) / 29;
            return Recipe { seed, size: SMALL + 1 + above_small as u8 };
        }
        let recipe = Recipe { seed, size: SMALL - (run % 19) as u8 };
        if has_extremes && run % 17 < 11 { recipe.extreme() } else { recipe }
    }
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
