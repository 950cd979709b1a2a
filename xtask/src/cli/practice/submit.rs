//! `practice submit`: the hidden tests, and the verdict that goes into the history.

use anyhow::Result;

use super::{Current, Session, Status, command_line, conclude, hand_in};
use crate::catalogue::cases::{self, Case};
use crate::catalogue::package::{Binary, Role};
use crate::catalogue::pages::{NOTES, Page};
use crate::catalogue::problem::Problem;
use crate::judge::Verdict;
use crate::judge::oracle::Oracle;
use crate::judge::programs::Programs;
use crate::judge::suite::{SolverResult, Suite};
use crate::practice::history::History;
use crate::practice::record::{self, Event, Record};
use crate::practice::submission::{self, Marking};
use crate::process::Usage;
use crate::report::{self, progress};
use crate::support::files::shown;
use crate::support::parallel;

/// The reference is measured on this many of the cases on which the attempt was slowest.
const CASES_COMPARED: usize = 6;

pub fn run(session: &Session, json: bool) -> Result<Status> {
    let (_, current) = session.current()?;
    // The clock stops now, and not when the judging ends.
    let submitted = current.record(Event::Submit);
    let problem = session.problem_of(&current)?;
    let jobs = parallel::cores();

    let wanted = |binary: &Binary| matches!(binary.role, Role::Reference | Role::Generator);
    let (programs, solver, cases) = progress::during("building", || {
        let solver = session.folder.build(&problem, &session.file_of(&current)?)?;
        let programs = Programs::build(session.workspace, &problem, wanted)?;
        let mut cases = cases::all_in(&problem.dir)?;
        if let Some(oracle) = Oracle::of(&programs)?.filter(|_| solver.program.is_ok()) {
            cases.extend(submission::generated(
                &oracle,
                &session.workspace.cache("generated"),
                jobs,
            )?);
        }
        cases.sort_by_cached_key(|case| case.input.len());
        anyhow::Ok((programs, solver, cases))
    })?;
    let suite = Suite {
        problem: problem.slug.clone(),
        rules: programs.rules.clone(),
        solvers: vec![solver],
        cases,
    };
    let Marking { result, slowness } = progress::counting("judging", suite.cases.len(), |tick| {
        submission::mark(suite, jobs, tick)
    })?;
    let verdict =
        result.outcomes.last().map_or(Verdict::CompileError, |(_, outcome)| outcome.verdict);

    let again = |case: &Case| Some(command_line(["practice", "test", &shown(case.input.path()?)]));
    match verdict {
        Verdict::Accepted => {
            report::practice::accepted(&result, reference_usage(&programs, &result)?)
        }
        _ => report::practice::rejected(&result, slowness, again),
    }
    enter(
        session,
        &problem,
        &current,
        Record { verdict: Some(verdict.code().to_string()), ..submitted },
    )?;

    Ok(hand_in(result, json))
}

/// None for a draft, whose reference does not work yet.
fn reference_usage(programs: &Programs, result: &SolverResult) -> Result<Option<Usage>> {
    let Ok(reference) = programs.reference() else { return Ok(None) };
    let mut slowest: Vec<_> = result.outcomes.iter().collect();
    slowest.sort_by_key(|(_, outcome)| std::cmp::Reverse(outcome.usage.cpu));
    let mut worst = Usage::default();
    for (case, _) in slowest.into_iter().take(CASES_COMPARED).chain(result.outcomes.last()) {
        match programs.rules.judge(reference, case)? {
            outcome if outcome.passed() => worst = worst.max(outcome.usage),
            _ => return Ok(None),
        }
    }
    Ok(Some(worst))
}

/// Records the submit, and says what follows from it.
fn enter(session: &Session, problem: &Problem, current: &Current, record: Record) -> Result<()> {
    if !current.attempt.is_open() {
        report::line("\nThis attempt had ended, so nothing was recorded.");
        return Ok(());
    }
    let mut history = History::lock(&session.folder.history_path())?;
    history.append(record)?;
    let attempt = history.ledger.latest(&current.slug).expect("just recorded");
    if attempt.is_open() {
        report::mock::clock(&history.ledger, &current.slug, record::now());
        return Ok(());
    }
    report::practice::debrief(attempt, Page::load(&problem.dir, NOTES)?.as_ref());
    conclude(&mut history, &current.slug)
}
