//! What each solver costs: on the largest inputs, and as inputs grow.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::catalogue::cases::Case;
use crate::judge::{Outcome, Rules, Verdict};
use crate::language::Program;
use crate::process::Usage;

/// Timed rounds go on until the budget is spent, within these bounds.
const ROUNDS: std::ops::RangeInclusive<usize> = 3..=41;
const BUDGET: Duration = Duration::from_secs(3);

/// Several runs of one solver on one input.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    pub input_bytes: usize,
    pub median: Duration,
    /// Half the distance between the quartiles.
    pub spread: Duration,
    pub memory_kib: Option<u64>,
    pub runs: usize,
}

/// One solver on all the inputs.
#[derive(Default)]
pub struct Series {
    /// In the order of the inputs, up to any that it failed.
    pub timings: Vec<Timing>,
    /// The input's name, and what went wrong there.
    pub failure: Option<(String, Outcome)>,
}

impl Series {
    pub fn timed_out(&self) -> bool {
        self.failure.as_ref().is_some_and(|(_, outcome)| outcome.verdict == Verdict::TimeLimit)
    }

    /// The input on which it is slowest, with the most memory that it used on any.
    pub fn worst(&self) -> Option<Timing> {
        let memory_kib = self.timings.iter().map(|timing| timing.memory_kib).max()?;
        let slowest = self.timings.iter().max_by_key(|timing| timing.median)?;
        self.failure.is_none().then_some(Timing { memory_kib, ..*slowest })
    }
}

/// Verifies each program's answers, and then times them in turns, one run at a time, so that
/// a change in the machine's mood falls on all alike.
pub fn measure(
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
