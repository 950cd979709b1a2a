//! The hidden tests: stored cases, small and extreme generated inputs, and the largest ones.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use crate::analysis::hunt::Hunt;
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
    /// Shortest first.
    pub cases: Vec<Case>,
    /// Keeps the generated ones on disk.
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

    /// They are made once for each build of the generator and the reference.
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
            // An input that an earlier recipe made too is not kept, nor is one of no use.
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

pub struct Judged {
    /// Smallest first. If any failed, it is the last.
    pub result: SolverResult,
    /// If it ran out of time, and is right on every small input.
    pub slowness: Option<Slowness>,
}

#[derive(Clone, Copy)]
pub enum Slowness {
    OnLargeInput,
    /// On a short stored or extreme case, which may hold a large number, or be the edge where a loop is stuck.
    OrStuck,
}

/// Judges the suite's cases, which are in order of length, up to the first failure.
pub fn run(mut suite: Suite, tick: impl Fn() + Sync) -> Result<Judged> {
    let jobs = parallel::cores();
    let failed = |outcome: &Outcome| !outcome.passed();
    let mut result = suite::run_in_order(&suite, jobs, failed, &tick)?;
    let is_slow = |(case, outcome): &mut (Case, Outcome)| {
        outcome.verdict == Verdict::TimeLimit && outcome.ending != Ending::Idle && !case.is_light()
    };
    let Some(slow) = result.outcomes.pop_if(is_slow) else {
        return Ok(Judged { result, slowness: None });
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
    Ok(Judged { result, slowness })
}

/// Replaces the failure, if there is one, with one on a shorter input, if a brief hunt finds any.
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
    let hunt = Hunt {
        oracle: Oracle { rules, ..oracle },
        solver: OtherSolver { name: &result.solver.name, program, small_only: false },
        jobs: parallel::cores(),
    };
    if let Some(shorter) = hunt.shorter_than(case, outcome.verdict)? {
        (*case, *outcome) = shorter;
    }
    Ok(())
}
