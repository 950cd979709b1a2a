//! Solvers × cases, in parallel, with results in a stable order.

use super::programs::Solver;
use super::{Outcome, Rules, Verdict};
use crate::catalogue::cases::Case;
use crate::process::Usage;
use crate::support::parallel;

/// One problem's share of a run.
pub struct Suite {
    pub problem: String,
    pub rules: Rules,
    pub solvers: Vec<Solver>,
    pub cases: Vec<Case>,
}

/// How one solver did.
pub struct SolverResult<'a> {
    pub suite: &'a Suite,
    pub solver: &'a Solver,
    /// The cases that could be judged; none if the solver did not compile.
    pub outcomes: Vec<(&'a Case, Outcome)>,
}

#[derive(Default)]
pub struct Results<'a> {
    pub solvers: Vec<SolverResult<'a>>,
    /// Why something could not be judged.
    pub errors: Vec<String>,
}

impl Suite {
    /// How many runs it takes.
    pub fn runs(&self) -> usize {
        self.solvers.iter().filter(|solver| solver.program.is_ok()).count() * self.cases.len()
    }
}

/// Judges every suite, calling `tick` after each run.
pub fn run<'a>(suites: &'a [Suite], jobs: usize, tick: impl Fn() + Sync) -> Results<'a> {
    let mut results = Results::default();
    let mut runs = Vec::new();
    for suite in suites {
        for solver in &suite.solvers {
            if let Ok(program) = &solver.program {
                let result = results.solvers.len();
                runs.extend(suite.cases.iter().map(|case| (result, &suite.rules, program, case)));
            }
            results.solvers.push(SolverResult { suite, solver, outcomes: Vec::new() });
        }
    }
    let outcomes = parallel::map(jobs, &runs, |(_, rules, program, case)| {
        let outcome = rules.judge(program, case);
        tick();
        outcome
    });
    for ((result, _, _, case), outcome) in runs.into_iter().zip(outcomes) {
        let result = &mut results.solvers[result];
        match outcome {
            Ok(outcome) => result.outcomes.push((case, outcome)),
            Err(error) => {
                results.errors.push(format!("{} on {}: {error:#}", result.solver.name, case.name))
            }
        }
    }
    results
}

impl<'a> SolverResult<'a> {
    /// Smallest input first.
    pub fn failures(&self) -> Vec<&(&'a Case, Outcome)> {
        let mut failures: Vec<_> =
            self.outcomes.iter().filter(|(_, outcome)| !outcome.passed()).collect();
        failures.sort_by_key(|(_, outcome)| outcome.input_bytes);
        failures
    }

    pub fn passed(&self) -> usize {
        self.outcomes.iter().filter(|(_, outcome)| outcome.passed()).count()
    }

    /// A compile error counts as one.
    pub fn failed(&self) -> usize {
        self.outcomes.len() - self.passed() + usize::from(self.solver.program.is_err())
    }

    /// Whether it failed other than by being too slow.
    pub fn is_wrong(&self) -> bool {
        self.solver.program.is_err()
            || self.failures().iter().any(|(_, outcome)| outcome.verdict != Verdict::TimeLimit)
    }

    pub fn all_passed(&self) -> bool {
        self.solver.program.is_ok() && self.passed() == self.suite.cases.len()
    }

    /// The most that any case used.
    pub fn worst(&self) -> Usage {
        self.outcomes.iter().map(|(_, outcome)| outcome.usage).fold(Usage::default(), Usage::max)
    }
}
