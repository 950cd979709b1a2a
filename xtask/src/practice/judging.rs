//! Judges a submit on the hidden tests, and looks for a short failure.

use anyhow::Result;

use crate::analysis::shrink::Shrinker;
use crate::analysis::stress::OtherSolver;
use crate::catalogue::cases::Case;
use crate::catalogue::cases::recipe::Recipe;
use crate::judge::oracle::Oracle;
use crate::judge::programs::Programs;
use crate::judge::suite::{self, SolverResult, Suite};
use crate::judge::{Outcome, Rules, Verdict};
use crate::process::Ending;
use crate::support::parallel;

const SHORT_BYTES: u64 = 1024;

pub struct HiddenResults {
    /// The outcomes, smallest input first. A failure is always the last.
    pub result: SolverResult,
    /// Where the attempt ran out of time, if it is right on every small input.
    pub slowness: Option<Slowness>,
}

#[derive(Clone, Copy)]
pub enum Slowness {
    OnLargeInput,
    /// The attempt timed out on a short stored or extreme case. The case may hold a large number,
    /// or be an edge on which a loop never ends.
    OrStuck,
}

/// Judges the suite's cases, which are in order of length, up to the first failure.
pub fn run(mut suite: Suite, tick: impl Fn() + Sync) -> Result<HiddenResults> {
    let jobs = parallel::cores();
    let failed = |outcome: &Outcome| !outcome.passed();
    let mut result = suite::run_in_order(&suite, jobs, failed, &tick)?;
    let is_slow = |(case, outcome): &mut (Case, Outcome)| {
        outcome.verdict == Verdict::TimeLimit && outcome.ending != Ending::Idle && !case.is_light()
    };
    let Some(slow) = result.outcomes.pop_if(is_slow) else {
        return Ok(HiddenResults { result, slowness: None });
    };

    // A short input may hold large numbers, so small ones may still be to come.
    suite.cases.drain(..=result.outcomes.len());
    suite.cases.retain(Case::is_light);
    result.outcomes.extend(suite::run_in_order(&suite, jobs, failed, &tick)?.outcomes);
    let mut slowness = None;
    if result.failed() == 0 {
        if result.passed() > 0 {
            let (case, _) = &slow;
            let is_short =
                case.recipe().is_none_or(Recipe::is_extreme) && case.input.len() <= SHORT_BYTES;
            slowness = Some(if is_short { Slowness::OrStuck } else { Slowness::OnLargeInput });
        }
        result.outcomes.push(slow);
    }
    Ok(HiddenResults { result, slowness })
}

/// Replaces the failure, if any, with one on a shorter input, if a brief search finds one.
pub fn shorten_failure(
    result: &mut SolverResult,
    programs: &Programs,
    rules: &Rules,
) -> Result<()> {
    let Ok(program) = &result.solver.program else { return Ok(()) };
    let Some((case, outcome)) = result.outcomes.last_mut() else { return Ok(()) };
    // A sample is short, and the statement explains it.
    if outcome.passed() || case.is_sample() {
        return Ok(());
    }
    let Some(oracle) = Oracle::of(programs)? else { return Ok(()) };
    let shrinker = Shrinker {
        oracle: Oracle { rules, ..oracle },
        solver: OtherSolver { name: &result.solver.name, program, small_only: false },
        jobs: parallel::cores(),
    };
    if let Some(shorter) = shrinker.shorter_than(case, outcome.verdict)? {
        (*case, *outcome) = shorter;
    }
    Ok(())
}
