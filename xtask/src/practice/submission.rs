//! The hidden tests: stored cases, small generated inputs, and the largest ones.

use std::collections::HashSet;
use std::convert::Infallible;
use std::path::Path;

use anyhow::Result;

use crate::catalogue::cases::{self, Case};
use crate::judge::generator::{LARGEST, Recipe, SMALL};
use crate::judge::oracle::Oracle;
use crate::judge::{Outcome, Rules, Verdict};
use crate::language::Program;
use crate::process::Ending;
use crate::support::cache::Cache;
use crate::support::files;
use crate::support::parallel;

const SMALL_INPUTS: u64 = 100;
const SHORT_BYTES: u64 = 1024;
const LARGE_SIZES: [u8; 3] = [40, 70, LARGEST];

/// The generated cases, made once for each build of the generator and the reference.
pub fn generated(oracle: &Oracle, cache: &Cache, jobs: usize) -> Result<Vec<Case>> {
    let large = LARGE_SIZES.into_iter().flat_map(Recipe::each_shape);
    let recipes: Vec<Recipe> = Recipe::small(SMALL_INPUTS).chain(large).collect();
    let fill = |stage: &Path| {
        let mut seen = HashSet::new();
        for case in parallel::map(jobs, &recipes, |&recipe| oracle.case(recipe)) {
            let Case { name, input, answer } = case?;
            if seen.insert(input.read()?.into_owned()) {
                files::create(&stage.join(format!("{name}.in")), &input.read()?)?;
                files::create(&stage.join(format!("{name}.out")), &answer.read()?)?;
            }
        }
        Ok(Ok(()))
    };
    let key = (oracle.generator.program.stamp(), oracle.reference.stamp(), &recipes);
    let Ok::<_, Infallible>(dir) = cache.entry(key, fill)?;
    Ok(cases::find(&dir).cases)
}

/// Whether any sensible approach, however slow, gets through this case.
fn is_small(case: &Case) -> bool {
    case.is_sample() || Recipe::of_case(&case.name).is_some_and(|recipe| recipe.size <= SMALL)
}

pub struct Marking<'a> {
    /// Smallest first. If any failed, it is the last.
    pub outcomes: Vec<(&'a Case, Outcome)>,
    /// If it ran out of time, and is right on every small input.
    pub slowness: Option<Slowness>,
}

#[derive(Clone, Copy)]
pub enum Slowness {
    OnLargeInput,
    /// On a short stored case, which may hold a large number, or be the edge where a loop is stuck.
    OrStuck,
}

impl Slowness {
    fn on(case: &Case) -> Self {
        match Recipe::of_case(&case.name).is_none() && case.input.len() <= SHORT_BYTES {
            true => Slowness::OrStuck,
            false => Slowness::OnLargeInput,
        }
    }
}

/// Judges the `cases`, which are in order of length, up to the first failure.
pub fn mark<'a>(
    rules: &Rules,
    program: &Program,
    cases: &'a [Case],
    jobs: usize,
    tick: impl Fn() + Sync,
) -> Result<Marking<'a>> {
    let until_failure = |cases: Vec<&'a Case>| {
        parallel::map_until(
            jobs,
            &cases,
            |(_, outcome): &(_, Outcome)| !outcome.passed(),
            |&case| {
                tick();
                Ok((case, rules.judge(program, case)?))
            },
        )
    };
    let mut outcomes = until_failure(cases.iter().collect())?;
    let is_slow = |(case, outcome): &mut (&Case, Outcome)| {
        outcome.verdict == Verdict::TimeLimit && outcome.ending != Ending::Idle && !is_small(case)
    };
    let Some(slow) = outcomes.pop_if(is_slow) else {
        return Ok(Marking { outcomes, slowness: None });
    };

    // A short input may hold large numbers, so small ones may still be to come.
    outcomes.extend(until_failure(
        cases[outcomes.len() + 1..].iter().filter(|case| is_small(case)).collect(),
    )?);
    let only_too_slow =
        !outcomes.is_empty() && outcomes.iter().all(|(_, outcome)| outcome.passed());
    let slowness = only_too_slow.then(|| Slowness::on(slow.0));
    if only_too_slow || outcomes.is_empty() {
        outcomes.push(slow);
    }
    Ok(Marking { outcomes, slowness })
}
