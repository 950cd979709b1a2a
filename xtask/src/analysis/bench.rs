//! What each solver costs: on the largest inputs, and as inputs grow.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::growth::{self, Timing};
use crate::catalogue::cases::recipe::{LARGEST, Recipe};
use crate::catalogue::cases::{Case, Data};
use crate::judge::oracle::Oracle;
use crate::judge::programs::Programs;
use crate::judge::{Outcome, Rules, Verdict};
use crate::language::Program;
use crate::process::Usage;

/// The fewest and the most timed rounds. Between them, rounds go on until [`BUDGET`] is spent.
const ROUNDS: std::ops::RangeInclusive<usize> = 3..=41;
const BUDGET: Duration = Duration::from_secs(3);
/// An empty program may take this long on a busy machine.
const START_UP: Duration = Duration::from_millis(8);
const SHORT_INPUT_BYTES: usize = 16 << 10;
/// With no generator, this many of the longest stored cases are timed.
const STORED_CASES_TIMED: usize = 3;

/// A solver's timings on a list of inputs.
#[derive(Default)]
pub struct Series {
    /// One timing for each input, up to the first that the solver failed.
    pub timings: Vec<Timing>,
    /// The name of the input that the solver failed, and the outcome there.
    pub failure: Option<(String, Outcome)>,
}

impl Series {
    pub fn timed_out(&self) -> bool {
        self.failure.as_ref().is_some_and(|(_, outcome)| outcome.verdict == Verdict::TimeLimit)
    }

    fn fault(&self) -> Option<&(String, Outcome)> {
        if self.timed_out() { None } else { self.failure.as_ref() }
    }

    /// Returns the timing of the slowest input, with the most memory used on any input.
    pub fn worst(&self) -> Option<Timing> {
        let memory_kib = self.timings.iter().map(|timing| timing.memory_kib).max()?;
        let slowest = self.timings.iter().max_by_key(|timing| timing.median)?;
        self.failure.is_none().then_some(Timing { memory_kib, ..*slowest })
    }
}

/// One solver's measurements.
pub struct BenchResult<'a> {
    pub solver: &'a str,
    pub largest: Series,
    /// The input of [`Series::worst`].
    pub slowest_input: Option<Data>,
    /// The part of that time which is spent in the function, if it was measured.
    pub in_solve: Option<Duration>,
    /// The timings on ever longer inputs, if growth was asked for.
    pub growing: Option<Series>,
}

impl BenchResult<'_> {
    /// Returns the solver's failure, unless that is only a time limit.
    pub fn fault(&self) -> Option<&(String, Outcome)> {
        self.largest.fault().or_else(|| self.growing.as_ref()?.fault())
    }

    pub fn exponent(&self) -> Option<f64> {
        growth::exponent(&self.growing.as_ref()?.timings)
    }

    pub fn outgrew_the_limit(&self) -> bool {
        self.growing.as_ref().is_some_and(Series::timed_out)
    }
}

/// Whether every solver is so quick, on so short an input, that its time is only the start of a
/// process.
pub fn are_inputs_too_small(entries: &[BenchResult]) -> bool {
    let is_trivial =
        |timing: Timing| timing.median < START_UP && timing.input_bytes < SHORT_INPUT_BYTES;
    entries.iter().all(|entry| entry.largest.worst().is_some_and(is_trivial))
}

/// Times each solver on the largest inputs and, if `with_growth`, on ever longer ones. All solvers
/// must have compiled.
pub fn measure<'a>(
    programs: &'a Programs,
    stored: &[Case],
    with_growth: bool,
    tick: impl Fn(),
) -> Result<Vec<BenchResult<'a>>> {
    let oracle = Oracle::of(programs)?;
    let runnable: Vec<&Program> =
        programs.solvers.iter().filter_map(|solver| solver.program.as_ref().ok()).collect();
    let cases = largest_cases(oracle.as_ref(), stored)?;
    let all_largest = time_interleaved(&programs.rules, &runnable, &cases, &tick)?;
    let mut entries = Vec::new();
    for (solver, largest) in programs.solvers.iter().zip(all_largest) {
        let slowest = largest.timings.iter().zip(&cases).max_by_key(|(timing, _)| timing.median);
        let slowest_input =
            slowest.filter(|_| largest.failure.is_none()).map(|(_, case)| case.input.clone());
        entries.push(BenchResult {
            solver: &solver.name,
            largest,
            slowest_input,
            in_solve: None,
            growing: None,
        });
    }
    if with_growth && let Some(oracle) = oracle {
        let mut cases = Vec::new();
        for size in growth::SIZES {
            cases.push(oracle.case(Recipe { seed: 1, size })?);
        }
        let all_growing = time_interleaved(&programs.rules, &runnable, &cases, &tick)?;
        for (entry, growing) in entries.iter_mut().zip(all_growing) {
            entry.growing = Some(growing);
        }
    }
    Ok(entries)
}

fn largest_cases(oracle: Option<&Oracle>, stored: &[Case]) -> Result<Vec<Case>> {
    if let Some(oracle) = oracle {
        let recipes = oracle.generator.each_shape(&[LARGEST])?;
        return recipes.into_iter().map(|recipe| oracle.case(recipe)).collect();
    }
    let mut cases = stored.to_vec();
    cases.sort_by_cached_key(|case| std::cmp::Reverse(case.input.len()));
    cases.truncate(STORED_CASES_TIMED);
    Ok(cases)
}

/// Verifies each program's answers, and then times the programs one run at a time. The runs are
/// interleaved, so that a change in the machine's load affects all alike.
fn time_interleaved(
    rules: &Rules,
    programs: &[&Program],
    cases: &[Case],
    tick: impl Fn(),
) -> Result<Vec<Series>> {
    let mut all = Vec::new();
    for program in programs {
        let mut series = Series::default();
        for case in cases {
            let outcome = rules.judge(program, case)?;
            tick();
            if !outcome.passed() {
                series.failure = Some((case.name.clone(), outcome));
                break;
            }
            series.timings.push(Timing { input_bytes: outcome.input.length, ..Timing::default() });
        }
        all.push(series);
    }

    let mut runs = vec![vec![Vec::new(); cases.len()]; programs.len()];
    let started = Instant::now();
    for round in 0..*ROUNDS.end() {
        if round >= *ROUNDS.start() && started.elapsed() > BUDGET {
            break;
        }
        for (input, case) in cases.iter().enumerate() {
            for solver in (0..programs.len()).filter(|&solver| input < all[solver].timings.len()) {
                runs[solver][input].push(rules.execute(programs[solver], &case.input)?.run.usage);
                tick();
            }
        }
    }
    for (series, runs) in all.iter_mut().zip(runs) {
        for (timing, runs) in series.timings.iter_mut().zip(runs) {
            *timing = summarise(timing.input_bytes, runs);
        }
    }
    Ok(all)
}

fn summarise(input_bytes: usize, mut runs: Vec<Usage>) -> Timing {
    runs.sort_by_key(|usage| usage.cpu);
    let quartile = |n: usize| runs[n * runs.len() / 4].cpu;
    Timing {
        input_bytes,
        median: quartile(2),
        spread: (quartile(3) - quartile(1)) / 2,
        memory_kib: runs.iter().filter_map(|usage| usage.memory_kib).max(),
        runs: runs.len(),
    }
}
