//! The hidden tests: stored cases, small and extreme generated inputs, and the largest ones.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use crate::analysis::shrink::Shrinker;
use crate::analysis::stress::OtherSolver;
use crate::catalogue::cases::recipe::{LARGEST, Recipe};
use crate::catalogue::cases::{self, Case, Data, Origin};
use crate::catalogue::package::{Binary, Role};
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::compare::Comparison;
use crate::judge::oracle::Oracle;
use crate::judge::programs::Programs;
use crate::judge::suite::{self, SolverResult, Suite};
use crate::judge::{Outcome, Rules, Verdict};
use crate::process::Ending;
use crate::support::cache::{Cache, Entry};
use crate::support::files;
use crate::support::parallel;

const SMALL_INPUTS: u64 = 100;
const EXTREME_INPUTS: u64 = 60;
const SHORT_BYTES: u64 = 1024;
const LARGE_SIZES: [u8; 3] = [40, 70, LARGEST];

#[derive(Default)]
pub struct HiddenTests {
    /// All the cases, shortest input first.
    pub cases: Vec<Case>,
    /// Holding the cache entry keeps the generated cases on disk.
    _files: Option<Entry>,
}

impl HiddenTests {
    pub fn of(workspace: &Workspace, problem: &Problem, programs: &Programs) -> Result<Self> {
        let mut tests = HiddenTests { cases: cases::all_in(&problem.dir)?, _files: None };
        if !problem.is_unwritten()
            && let Some(oracle) = Oracle::of(programs)?
        {
            tests.add_generated(&oracle, &workspace.cache("generated"))?;
        }
        tests.cases.sort_by_cached_key(|case| case.input.len());
        Ok(tests)
    }

    /// Adds the generated cases, which are cached for each build of the generator and the
    /// reference.
    fn add_generated(&mut self, oracle: &Oracle, cache: &Cache) -> Result<()> {
        let mut recipes: Vec<Recipe> = Recipe::small(SMALL_INPUTS).collect();
        recipes.extend(oracle.extremes(EXTREME_INPUTS)?);
        recipes.extend(oracle.generator.each_shape(&LARGE_SIZES)?);
        let fill = |stage: &Path| {
            let mut seen = HashSet::new();
            for case in parallel::map(parallel::cores(), &recipes, |&it| oracle.usable_case(it)) {
                let Some(Case { name, input, answer, .. }) = case? else { continue };
                if seen.insert(input.read()?.into_owned()) {
                    files::create(&stage.join(format!("{name}.in")), &input.read()?)?;
                    files::create(&stage.join(format!("{name}.out")), &answer.read()?)?;
                }
            }
            Ok(())
        };
        let is_exact = oracle.rules.comparison == Comparison::Exact;
        let key =
            (oracle.generator.program.digest(), oracle.reference.digest(), is_exact, &recipes);
        let entry = cache.entry(&key, fill)?;
        for &recipe in &recipes {
            let name = recipe.case_name();
            let [input, answer] =
                ["in", "out"].map(|side| entry.dir.join(format!("{name}.{side}")));
            // Duplicate and unusable inputs were not stored.
            if input.exists() {
                let (input, answer) = (Data::File(input), Data::File(answer));
                self.cases.push(Case { name, input, answer, origin: Origin::Generated(recipe) });
            }
        }
        self._files = Some(entry);
        Ok(())
    }
}

pub fn makes_hidden_tests(binary: &Binary) -> bool {
    matches!(binary.role, Role::Reference | Role::Generator)
}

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
