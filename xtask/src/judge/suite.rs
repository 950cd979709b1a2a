//! Solvers × cases, in parallel, with results in a stable order.

use anyhow::Result;

use super::function::BatchJudge;
use super::programs::Solver;
use super::{Outcome, Rules, Verdict};
use crate::catalogue::cases::Case;
use crate::process::{Limits, Usage};
use crate::support::parallel;

/// The solvers and cases of one problem in a run.
pub struct Suite {
    pub problem: String,
    pub rules: Rules,
    pub solvers: Vec<Solver>,
    pub cases: Vec<Case>,
}

/// How one solver did.
pub struct SolverResult {
    pub problem: String,
    pub solver: Solver,
    pub limits: Limits,
    /// How many cases the suite has.
    pub case_count: usize,
    /// The cases that were judged; none if the solver did not compile.
    pub outcomes: Vec<(Case, Outcome)>,
}

#[derive(Default)]
pub struct Results {
    pub solvers: Vec<SolverResult>,
    /// Why something could not be judged.
    pub errors: Vec<String>,
}

impl Suite {
    /// How many runs the suite needs.
    pub fn runs(&self) -> usize {
        self.solvers.iter().filter(|solver| solver.program.is_ok()).count() * self.cases.len()
    }
}

/// Judges every suite, calling `tick` after each run.
pub fn run(suites: &[Suite], jobs: usize, tick: impl Fn() + Sync) -> Results {
    let mut results = Results::default();
    let mut runs = Vec::new();
    for suite in suites {
        for solver in &suite.solvers {
            if let Ok(program) = &solver.program {
                let index = results.solvers.len();
                runs.extend(suite.cases.iter().map(|case| (index, &suite.rules, program, case)));
            }
            results.solvers.push(SolverResult::empty(suite, solver));
        }
    }
    let outcomes = parallel::map(jobs, &runs, |(_, rules, program, case)| {
        let outcome = rules.judge(program, case);
        tick();
        outcome
    });
    for ((index, _, _, case), outcome) in runs.into_iter().zip(outcomes) {
        let result = &mut results.solvers[index];
        match outcome {
            Ok(outcome) => result.outcomes.push((case.clone(), outcome)),
            Err(error) => {
                results.errors.push(format!("{} on {}: {error:#}", result.solver.name, case.name))
            }
        }
    }
    results
}

/// Judges the suite's first solver on the cases in order. The last outcome is the first one for
/// which `stop` is true.
pub fn run_in_order(
    suite: &Suite,
    jobs: usize,
    stop: impl Fn(&Outcome) -> bool + Sync,
    tick: impl Fn() + Sync,
) -> Result<SolverResult> {
    let mut result = SolverResult::empty(suite, &suite.solvers[0]);
    if let Ok(program) = &result.solver.program {
        let batch = BatchJudge::new(&suite.rules, program, &suite.cases, jobs);
        let outcomes = parallel::map_until(jobs, &suite.cases, stop, |case| {
            tick();
            batch.judge(case)
        })?;
        result.outcomes = suite.cases.iter().cloned().zip(outcomes).collect();
    }
    Ok(result)
}

impl SolverResult {
    pub fn empty(suite: &Suite, solver: &Solver) -> Self {
        SolverResult {
            problem: suite.problem.clone(),
            solver: solver.clone(),
            limits: suite.rules.limits,
            case_count: suite.cases.len(),
            outcomes: Vec::new(),
        }
    }

    /// Returns the failed cases, smallest input first.
    pub fn failures(&self) -> Vec<&(Case, Outcome)> {
        let mut failures: Vec<_> =
            self.outcomes.iter().filter(|(_, outcome)| !outcome.passed()).collect();
        failures.sort_by_key(|(_, outcome)| outcome.input.length);
        failures
    }

    pub fn passed(&self) -> usize {
        self.outcomes.iter().filter(|(_, outcome)| outcome.passed()).count()
    }

    /// Counts the failures. A compile error counts as one.
    pub fn failed(&self) -> usize {
        self.outcomes.len() - self.passed() + usize::from(self.solver.program.is_err())
    }

    /// Whether the solver failed in any way but a timeout.
    pub fn is_wrong(&self) -> bool {
        self.solver.program.is_err()
            || self.failures().iter().any(|(_, outcome)| outcome.verdict != Verdict::TimeLimit)
    }

    pub fn all_passed(&self) -> bool {
        self.solver.program.is_ok() && self.passed() == self.case_count
    }

    /// The most time and memory that any case used.
    pub fn worst(&self) -> Usage {
        self.outcomes.iter().map(|(_, outcome)| outcome.usage).fold(Usage::default(), Usage::max)
    }
}
