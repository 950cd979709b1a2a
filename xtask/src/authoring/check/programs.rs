//! The rules for a problem's solvers and generator.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::{Check, Finding};
use crate::analysis::stress::{Hunt, Suspect};
use crate::catalogue::cases::Case;
use crate::catalogue::cases::recipe::{LARGEST, Recipe, SMALL};
use crate::judge::oracle::Oracle;
use crate::judge::programs::Programs;
use crate::judge::suite::{self, Suite};
use crate::judge::{Outcome, Verdict};
use crate::process::Ending;
use crate::support::files::shown;
use crate::support::parallel;
use crate::support::text::excerpt;

const SMALL_INPUTS: u64 = 300;
/// Between the small inputs and the largest, these sizes are tried in every shape.
const MIDDLE_SIZES: [u8; 3] = [40, 60, 80];
/// One slow run may be the machine's doing.
const TRIES_AT_SPEED: usize = 3;

impl Check<'_> {
    pub(super) fn programs(&mut self, cases: Vec<Case>) -> Result<()> {
        let (problem, programs) = (self.problem, self.programs);
        if programs.solvers.len() == 1 {
            self.note(format!(
                "nothing confirms its solver; write {}",
                shown(&problem.binary_path("brute"))
            ));
        }
        if !self.stored_cases(cases)? {
            return Ok(());
        }
        match Oracle::of(programs)? {
            // Here an error means that the generator failed, or made an illegal input.
            Some(oracle) => self
                .generated_inputs(oracle)
                .unwrap_or_else(|error| self.fault(format!("{error:#}"))),
            None if problem.settings.too_slow.is_empty() => {
                self.note(format!(
                    "it has no generator; write {}",
                    shown(&problem.binary_path("gen"))
                ));
            }
            None => self.fault("`too_slow` cannot be proved without a generator"),
        }
        Ok(())
    }

    fn failure(&mut self, solver: &str, place: impl ToString, outcome: Outcome) {
        let (solver, place, outcome) = (solver.to_string(), place.to_string(), Box::new(outcome));
        self.findings.push(Finding::Failure { solver, place, outcome });
    }

    /// Every solver compiles and passes every case. False if one does not compile.
    fn stored_cases(&mut self, cases: Vec<Case>) -> Result<bool> {
        let Programs { rules, solvers, .. } = self.programs.clone();
        let suites = [Suite { problem: self.problem.slug.clone(), rules, solvers, cases }];
        let results = suite::run(&suites, self.jobs, || ());
        ensure!(results.errors.is_empty(), results.errors.join("\n"));
        for case in &suites[0].cases {
            // Some checkers keep only part of an answer in its file; a sample's is on show, though.
            if let Ok(Some(message)) = suites[0].rules.objection(case) {
                let text = format!(
                    "the checker rejects the answer of {}: {}",
                    case.place(),
                    excerpt::stderr(&message).join(" ")
                );
                if case.is_sample() { self.missing(text) } else { self.note(text) }
            }
        }
        let mut refused = HashSet::new();
        for result in &results.solvers {
            let name = &result.solver.name;
            if result.solver.program.is_err() {
                self.fault(format!(
                    "{name} does not compile; `test {}` shows why",
                    self.problem.slug
                ));
                return Ok(false);
            }
            let (refusals, failures): (Vec<_>, Vec<_>) = result
                .failures()
                .into_iter()
                .partition(|(_, outcome)| outcome.ending == Ending::Exited(1));
            for (case, outcome) in
                refusals.into_iter().filter(|(case, _)| refused.insert(&case.name))
            {
                self.fault(format!(
                    "the parser refuses {}: {}",
                    case.place(),
                    excerpt::stderr(&outcome.stderr).join(" ")
                ));
            }
            if let Some((case, outcome)) = failures.first() {
                self.failure(name, case.place(), outcome.clone());
            }
        }
        Ok(true)
    }

    fn generated_inputs(&mut self, oracle: Oracle) -> Result<()> {
        let generator = oracle.generator;
        let recipes = Recipe::small(20).chain(Recipe::each_shape(SMALL)).chain(Recipe::largest());
        let recipes: Vec<Recipe> = recipes.collect();
        let twice = |&recipe: &Recipe| {
            anyhow::Ok((recipe, generator.input(recipe)? == generator.input(recipe)?))
        };
        for made in parallel::map(self.jobs, &recipes, twice) {
            let (recipe, same) = made?;
            ensure!(
                same,
                "{} is not repeatable: {recipe} gave two different inputs",
                generator.name
            );
        }

        let others = self.programs.solvers[1..].iter().filter_map(|solver| {
            let small_only = self.problem.is_too_slow(&solver.name);
            Some(Suspect { name: &solver.name, program: solver.program.as_ref().ok()?, small_only })
        });
        let hunt = Hunt {
            oracle,
            suspects: others.collect(),
            reference_is_suspect: true,
            jobs: self.jobs,
        };
        let small: Vec<Recipe> = Recipe::small(SMALL_INPUTS).collect();
        if let Some((_, found)) =
            parallel::first(self.jobs, small.len(), |index| hunt.try_recipe(small[index]))?
        {
            self.failure(&found.solver, found.recipe, found.outcome);
            return Ok(());
        }

        let sizes = MIDDLE_SIZES.into_iter().chain([LARGEST]);
        let recipes: Vec<Recipe> = sizes.flat_map(Recipe::each_shape).collect();
        let large = parallel::map(self.jobs, &recipes, |&recipe| hunt.oracle.case(recipe));
        let large: Vec<Case> = large.into_iter().collect::<Result<_>>()?;
        let largest = &large[large.len() - Recipe::largest().count()..];
        self.reference_is_quick(&hunt.oracle, largest)?;
        for suspect in &hunt.suspects {
            self.large_inputs(suspect, if suspect.small_only { largest } else { &large })?;
        }
        Ok(())
    }

    fn reference_is_quick(&mut self, oracle: &Oracle, largest: &[Case]) -> Result<()> {
        let allowed = oracle.rules.limits.cpu / 2;
        for case in largest {
            let mut outcome = oracle.rules.judge(oracle.reference, case)?;
            for _ in 1..TRIES_AT_SPEED {
                if outcome.usage.cpu >= allowed {
                    outcome = oracle.rules.judge(oracle.reference, case)?;
                }
            }
            if !outcome.passed() {
                self.failure(oracle.name, &case.name, outcome);
                break;
            }
            if outcome.usage.cpu >= allowed {
                let (name, used) = (oracle.name, outcome.usage.cpu.as_millis());
                self.fault(format!(
                    "{name} takes {used} ms on {}, which is not under half the time limit",
                    case.name
                ));
                break;
            }
        }
        Ok(())
    }

    /// Another solver is right on large inputs, and times out just if problem.toml says so.
    fn large_inputs(
        &mut self,
        &Suspect { name, program, small_only }: &Suspect,
        cases: &[Case],
    ) -> Result<()> {
        let failure = parallel::first(self.jobs, cases.len(), |index| {
            Ok(Some(self.programs.rules.judge(program, &cases[index])?)
                .filter(|outcome| !outcome.passed()))
        })?;
        match failure {
            Some((index, outcome)) if outcome.verdict != Verdict::TimeLimit => {
                self.failure(name, &cases[index].name, outcome)
            }
            Some((index, _)) if !small_only => self
                .note(format!("{name} times out on {}; name it in `too_slow`", cases[index].name)),
            None if small_only => {
                self.fault(format!("{name} is named in `too_slow`, and passes at SIZE {LARGEST}"))
            }
            _ => {}
        }
        Ok(())
    }
}
