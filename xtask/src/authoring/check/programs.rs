//! The rules for a problem's solvers and generator.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::Check;
use crate::analysis::stress::{OtherSolver, Stress};
use crate::catalogue::cases::Case;
use crate::catalogue::cases::recipe::{LARGEST, Recipe, SMALL};
use crate::judge::oracle::Oracle;
use crate::judge::programs::Programs;
use crate::judge::suite::{self, Suite};
use crate::judge::{Outcome, Verdict};
use crate::process::Ending;
use crate::support::files::shown;
use crate::support::parallel;

const SMALL_INPUTS: u64 = 300;
const EXTREME_INPUTS: u64 = 100;
/// Between the small inputs and the largest, these sizes are tried in every shape.
const MIDDLE_SIZES: [u8; 3] = [40, 60, 80];
/// One slow run may be caused by a busy machine.
const TIMING_TRIES: usize = 3;

impl Check<'_> {
    /// Checks the solvers and the generator. Returns some generated cases, from the smallest to the
    /// largest.
    pub(super) fn programs(&mut self, cases: Vec<Case>) -> Result<Vec<Case>> {
        let (problem, programs) = (self.problem, self.programs);
        if programs.solvers.len() == 1 {
            let brute = shown(&problem.binary_path("brute"));
            self.note(format!("nothing confirms its solver; write {brute}"));
        }
        let all_compile = self.stored_cases(cases)?;
        if !all_compile {
            return Ok(Vec::new());
        }
        if let Some(oracle) = Oracle::of(programs)? {
            // Here an error means that the generator failed, or made an illegal input.
            match self.generated_inputs(oracle) {
                Ok(generated) => return Ok(generated),
                Err(error) => self.fault(format!("{error:#}")),
            }
        } else if problem.settings.too_slow.is_empty() {
            self.note(format!("it has no generator; write {}", shown(&problem.binary_path("gen"))));
        } else {
            self.fault("`too_slow` cannot be proved without a generator");
        }
        Ok(Vec::new())
    }

    /// Checks that every solver compiles and passes every case. Returns false if one does not
    /// compile.
    fn stored_cases(&mut self, cases: Vec<Case>) -> Result<bool> {
        let Programs { rules, solvers, .. } = self.programs.clone();
        let suites = [Suite { problem: self.problem.slug.clone(), rules, solvers, cases }];
        let results = suite::run(&suites, self.jobs, || ());
        ensure!(results.errors.is_empty(), results.errors.join("\n"));
        for case in &suites[0].cases {
            // Some checkers need only part of an answer in its file. A sample's answer is shown to
            // users, though.
            if let Ok(Some(message)) = suites[0].rules.rejection(case) {
                let reason = if message.is_empty() {
                    "no reason given".to_string()
                } else {
                    message.join(" ")
                };
                let text = format!("the checker rejects the answer of {}: {reason}", case.place());
                if case.is_sample() { self.missing(text) } else { self.note(text) }
            }
        }
        let mut refused = HashSet::new();
        for result in &results.solvers {
            let name = &result.solver.name;
            if result.solver.program.is_err() {
                let slug = &self.problem.slug;
                self.fault(format!("{name} does not compile; `test {slug}` shows why"));
                return Ok(false);
            }
            let mut failures = Vec::new();
            for (case, outcome) in result.failures() {
                if outcome.ending != Ending::Exited(1) {
                    failures.push((case, outcome));
                } else if refused.insert(&case.name) {
                    let reason = outcome.stderr.brief.join(" ");
                    self.fault(format!("the parser refuses {}: {reason}", case.place()));
                }
            }
            if let Some((case, outcome)) = failures.into_iter().next() {
                self.failure(name, case.place(), outcome.clone());
            }
        }
        Ok(true)
    }

    fn generated_inputs(&mut self, oracle: Oracle) -> Result<Vec<Case>> {
        let generator = oracle.generator;
        let mut recipes: Vec<Recipe> = Recipe::small(20).collect();
        recipes.extend(generator.each_shape(&[SMALL, LARGEST])?);
        let differs = |&recipe: &Recipe| Ok(generator.input(recipe)? != generator.input(recipe)?);
        let results: Vec<Result<bool>> = parallel::map(self.jobs, &recipes, differs);
        for (recipe, differs) in recipes.iter().zip(results) {
            let name = &generator.name;
            ensure!(!differs?, "{name} is not repeatable: {recipe} gave two different inputs");
        }

        let mut others = Vec::new();
        for solver in &self.programs.solvers[1..] {
            if let Ok(program) = &solver.program {
                let small_only = self.problem.is_too_slow(&solver.name);
                others.push(OtherSolver { name: &solver.name, program, small_only });
            }
        }
        let stress = Stress { oracle, others, judge_reference: true, jobs: self.jobs };
        let small: Vec<Recipe> = Recipe::small(SMALL_INPUTS).collect();
        let first = parallel::first(self.jobs, small.len(), |at| stress.try_recipe(small[at]))?;
        if let Some((_, found)) = first {
            self.failure(&found.solver, found.recipe, found.outcome);
            return Ok(Vec::new());
        }

        self.extreme_inputs(&stress)?;

        let mut recipes = generator.each_shape(&MIDDLE_SIZES)?;
        let first_largest = recipes.len();
        recipes.extend(generator.each_shape(&[LARGEST])?);
        let large = parallel::map(self.jobs, &recipes, |&recipe| stress.oracle.case(recipe));
        let large: Vec<Case> = large.into_iter().collect::<Result<_>>()?;
        let largest = &large[first_largest..];
        self.reference_is_quick(&stress.oracle, largest)?;
        for other in &stress.others {
            self.large_inputs(other, if other.small_only { largest } else { &large })?;
        }

        let mut generated = Vec::new();
        for recipe in generator.each_shape(&[SMALL])? {
            generated.push(stress.oracle.case(recipe)?);
        }
        generated.extend(large);
        Ok(generated)
    }

    /// A disagreement is only a note, since the generator's author never chose these inputs.
    fn extreme_inputs(&mut self, stress: &Stress) -> Result<()> {
        let recipes = stress.oracle.extremes(EXTREME_INPUTS)?;
        let first = parallel::first(self.jobs, recipes.len(), |at| stress.try_recipe(recipes[at]))?;
        if let Some((_, found)) = first {
            let (slug, Recipe { seed, size }) = (&self.problem.slug, found.recipe);
            let (solver, verdict) = (found.solver, found.outcome.verdict.phrase());
            let command = format!("stress {slug} --seed {seed} --size {size} --runs 1");
            self.note(format!("{solver}: {verdict} on an extreme input; `{command}` shows it"));
        }
        Ok(())
    }

    fn reference_is_quick(&mut self, oracle: &Oracle, largest: &[Case]) -> Result<()> {
        let allowed = oracle.rules.limits.cpu / 2;
        for case in largest {
            let outcome = retry_if_slow(allowed, || oracle.rules.judge(oracle.reference, case))?;
            if !outcome.passed() {
                self.failure(oracle.name, &case.name, outcome);
                break;
            }
            if outcome.usage.cpu >= allowed {
                let (name, used, case) = (oracle.name, outcome.usage.cpu.as_millis(), &case.name);
                let took = format!("{name} takes {used} ms on {case}");
                self.fault(format!("{took}, which is not under half the time limit"));
                break;
            }
        }
        Ok(())
    }

    /// Checks that another solver is right on large inputs, and times out only if problem.toml says
    /// so.
    fn large_inputs(&mut self, solver: &OtherSolver, cases: &[Case]) -> Result<()> {
        let OtherSolver { name, program, small_only } = *solver;
        let failure = parallel::first(self.jobs, cases.len(), |index| {
            let outcome = self.programs.rules.judge(program, &cases[index])?;
            Ok(if outcome.passed() { None } else { Some(outcome) })
        })?;
        if let Some((index, outcome)) = failure {
            let case = &cases[index].name;
            if outcome.verdict != Verdict::TimeLimit {
                self.failure(name, case, outcome);
            } else if !small_only {
                self.note(format!("{name} times out on {case}; name it in `too_slow`"));
            }
        } else if small_only {
            self.fault(format!("{name} is named in `too_slow`, and passes at SIZE {LARGEST}"));
        }
        Ok(())
    }
}

/// Judges up to a few times. Returns the first outcome that takes less than `allowed`, or else the
/// last.
pub(super) fn retry_if_slow(
    allowed: Duration,
    judge: impl Fn() -> Result<Outcome>,
) -> Result<Outcome> {
    let mut outcome = judge()?;
    for _ in 1..TIMING_TRIES {
        if outcome.usage.cpu >= allowed {
            outcome = judge()?;
        }
    }
    Ok(outcome)
}
