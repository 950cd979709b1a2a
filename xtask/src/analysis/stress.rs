//! The search for a small input on which a solver and the reference disagree.
//!
//! Which input each run gets depends on the seed and the run's number alone, and the first
//! failure by number is the one that counts. So the result does not depend on `-j`.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::catalogue::cases::Data;
use crate::catalogue::cases::recipe::{Recipe, SMALL};
use crate::judge::oracle::Oracle;
use crate::judge::{Outcome, Verdict};
use crate::language::Program;
use crate::support::parallel;

/// Sizes grow in rounds: each small one this many times, and then once each of [`LARGE_SIZES`].
const RUNS_PER_SMALL_SIZE: usize = 12;
const LARGE_SIZES: [u8; 11] = [25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100];
const SMALL_RUNS: usize = SMALL as usize * RUNS_PER_SMALL_SIZE;
const ROUND: usize = SMALL_RUNS + LARGE_SIZES.len();

/// One in this many small runs also tries an extreme input.
const RUNS_PER_EXTREME: u64 = 2;
/// The time limit of a known slow solver on an extreme input, where it may count up to a huge
/// value.
const SLOW_SOLVER_LIMIT: Duration = Duration::from_millis(20);

/// After a failure, this many more inputs are generated, and up to [`SHORTER_TRIED`] of the shorter
/// ones are tried.
const SHORTER_MADE: usize = 5 * ROUND;
const SHORTER_TRIED: usize = 400;

/// A solver that is compared with the reference.
#[derive(Clone, Copy)]
pub struct OtherSolver<'a> {
    pub name: &'a str,
    pub program: &'a Program,
    /// The solver is known to be too slow for large inputs.
    pub small_only: bool,
}

pub struct Stress<'a> {
    pub oracle: Oracle<'a>,
    pub others: Vec<OtherSolver<'a>>,
    /// Whether a crash of the reference is a counterexample, or only leaves us without an answer.
    pub judge_reference: bool,
    pub jobs: usize,
}

#[derive(Clone, Copy)]
pub struct Schedule {
    pub seed: u64,
    /// A fixed size for every run, in place of growing sizes.
    pub size: Option<u8>,
    pub until: Until,
}

#[derive(Clone, Copy)]
pub enum Until {
    Runs(usize),
    Time(Duration),
}

pub struct Counterexample {
    pub recipe: Recipe,
    pub solver: String,
    pub input: Vec<u8>,
    /// The right output. `None` if the reference failed and no other solver gave an answer.
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    pub outcome: Outcome,
}

pub struct StressReport {
    /// The number of runs, up to and including the first failure.
    pub runs: usize,
    pub largest_size: u8,
    pub counterexample: Option<Counterexample>,
}

/// Why the runs ended early.
pub(super) enum Stop {
    TimeIsUp,
    Found(Box<Counterexample>),
}

impl Schedule {
    fn recipe(&self, run: usize) -> Recipe {
        // A search shorter than a round takes longer steps, and so still meets every small size.
        let step = match self.until {
            Until::Runs(runs) if run < runs && runs < SMALL_RUNS => run * SMALL_RUNS / runs,
            _ => run % ROUND,
        };
        let growing = match step.checked_sub(SMALL_RUNS) {
            Some(large) => LARGE_SIZES[large],
            None => (1 + step / RUNS_PER_SMALL_SIZE) as u8,
        };
        Recipe { seed: self.seed.wrapping_add(run as u64), size: self.size.unwrap_or(growing) }
    }

    /// Returns the run's own recipe and, for some runs, an extreme one too.
    fn recipes(&self, run: usize, has_extremes: bool) -> Vec<Recipe> {
        let recipe = self.recipe(run);
        let mut recipes = vec![recipe];
        let is_due = self.size.is_none() && recipe.seed.is_multiple_of(RUNS_PER_EXTREME);
        if has_extremes && is_due && recipe.is_light() {
            // The seed is divided so that extreme seeds are consecutive, and so cover every shape.
            recipes.push(Recipe { seed: recipe.seed / RUNS_PER_EXTREME, ..recipe }.extreme());
        }
        recipes
    }
}

impl Stress<'_> {
    pub fn run(&self, schedule: Schedule, tick: impl Fn() + Sync) -> Result<StressReport> {
        let started = Instant::now();
        let (most, budget) = match schedule.until {
            Until::Runs(runs) => (runs, Duration::MAX),
            Until::Time(budget) => (usize::MAX, budget),
        };
        let has_extremes = self.oracle.has_extremes()?;
        let stopped = parallel::first(self.jobs, most, |run| {
            if run > 0 && started.elapsed() > budget {
                return Ok(Some(Stop::TimeIsUp));
            }
            tick();
            for recipe in schedule.recipes(run, has_extremes) {
                if let Some(found) = self.try_recipe(recipe)? {
                    return Ok(Some(Stop::Found(Box::new(found))));
                }
            }
            Ok(None)
        })?;
        let (runs, counterexample) = match stopped {
            None => (most, None),
            Some((run, Stop::TimeIsUp)) => (run, None),
            Some((run, Stop::Found(found))) => {
                (run + 1, Some(self.shorten(*found, schedule, run, has_extremes)?))
            }
        };
        let sizes = (0..runs.min(ROUND)).map(|run| schedule.recipe(run).size);
        Ok(StressReport { runs, largest_size: sizes.max().unwrap_or(1), counterexample })
    }

    /// Returns the shortest failure among the inputs of the runs after `run`, or else `found`.
    fn shorten(
        &self,
        found: Counterexample,
        schedule: Schedule,
        run: usize,
        has_extremes: bool,
    ) -> Result<Counterexample> {
        // The shortest input that passes a limit would pass it only on some runs.
        let is_due_to_size = !found.recipe.is_light() && is_over_a_limit(found.outcome.verdict);
        if schedule.size.is_some() || is_due_to_size {
            return Ok(found);
        }
        let mut recipes = Vec::new();
        for later in 1..=SHORTER_MADE {
            recipes.extend(schedule.recipes(run + later, has_extremes));
        }
        recipes.retain(|recipe| recipe.size <= found.recipe.size.max(SMALL));
        let mut shorter = Vec::new();
        let mut seen = HashSet::new();
        let inputs =
            parallel::map(self.jobs, &recipes, |&it| self.oracle.generator.usable_input(it));
        for (input, recipe) in inputs.into_iter().zip(recipes) {
            let Some(input) = input? else { continue };
            if input.len() < found.input.len() && seen.insert(input.clone()) {
                shorter.push((input, recipe));
            }
        }
        shorter.sort_by_key(|(input, _)| input.len());
        let tried = shorter.len().min(SHORTER_TRIED);
        let first = parallel::first(self.jobs, tried, |index| {
            let (input, recipe) = &shorter[index * shorter.len() / tried];
            self.try_input(*recipe, input.clone())
        })?;
        Ok(first.map_or(found, |(_, shortest)| shortest))
    }

    pub fn try_recipe(&self, recipe: Recipe) -> Result<Option<Counterexample>> {
        let Some(input) = self.oracle.generator.usable_input(recipe)? else { return Ok(None) };
        self.try_input(recipe, input)
    }

    pub(super) fn try_input(
        &self,
        recipe: Recipe,
        input: Vec<u8>,
    ) -> Result<Option<Counterexample>> {
        let Oracle { rules, reference, name, .. } = self.oracle;
        let input = Data::Bytes(input);
        let mut others: Vec<&OtherSolver> = self.others.iter().collect();
        others.retain(|other| recipe.size <= SMALL || !other.small_only);
        let by_reference = rules.execute(reference, &input)?;
        let answer = Data::Bytes(by_reference.run.stdout.clone());

        // A checker may reject even the reference's own output.
        let outcome = rules.assess(&by_reference, &answer)?;
        if !outcome.passed() {
            // Only the reference could have told that an extreme input is legal.
            if recipe.is_extreme() {
                return Ok(None);
            }
            let no_answer = || self.oracle.no_answer(recipe, outcome.verdict, &by_reference);
            if !self.judge_reference || by_reference.was_refused() {
                return Err(no_answer());
            }
            let mut expected = None;
            for other in &others {
                let execution = rules.execute(other.program, &input)?;
                if expected.is_none() && execution.failure.is_none() {
                    expected = Some(execution.run.stdout);
                }
            }
            if expected.is_none() && !others.is_empty() {
                // An input that every solver fails on is most likely the generator's fault.
                return Err(no_answer());
            }
            let (solver, actual) = (name.to_string(), by_reference.run.stdout);
            let input = input.read()?.into_owned();
            return Ok(Some(Counterexample { recipe, solver, input, expected, actual, outcome }));
        }
        for other in others {
            let may_time_out = other.small_only && recipe.is_extreme();
            let mut rules = rules.clone();
            if may_time_out {
                rules.limits.cpu = SLOW_SOLVER_LIMIT;
            }
            let execution = rules.execute(other.program, &input)?;
            if may_time_out && execution.failure.is_some() {
                continue;
            }
            let outcome = rules.assess(&execution, &answer)?;
            if !outcome.passed() {
                let (solver, input) = (other.name.to_string(), input.read()?.into_owned());
                let (expected, actual) = (Some(by_reference.run.stdout), execution.run.stdout);
                let found = Counterexample { recipe, solver, input, expected, actual, outcome };
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

pub(super) fn is_over_a_limit(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
}
