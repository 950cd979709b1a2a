//! A run of solvers on cases: a line for each solver, then its failures.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::Duration;

use super::style::{BAD, DIM, GOOD, WARN, memory, ms, pad, paint, widest};
use super::{columns, failure, item, line, plain, verbatim};
use crate::catalogue::cases::Case;
use crate::judge::suite::{Results, SolverResult};
use crate::language::CompileError;
use crate::support::files::shown;
use crate::support::text::escape::visible;
use crate::support::text::names::{count, first_few};

const FURTHER_FAILURES_SHOWN: usize = 10;
/// A terminal gets a row for each of so many solvers, and beyond that only for the slowest.
const MOST_PASSES_LISTED: usize = 40;
const SLOWEST_LISTED: usize = 5;

pub fn table(results: &Results) {
    let width = widest(results.solvers.iter().map(|result| &result.solver.name)).max(24);
    let (mut passes, others): (Vec<_>, Vec<_>) =
        results.solvers.iter().partition(|result| result.all_passed());
    if columns().is_none() || passes.len() <= MOST_PASSES_LISTED {
        return rows(&results.solvers, width);
    }
    passes.sort_by_key(|result| Reverse(result.worst().cpu));
    let (slowest, rest) = passes.split_at(SLOWEST_LISTED);
    rows(slowest.iter().copied(), width);
    let more = format!("and {} quicker solvers; `test SLUG`, or a pipe, lists them", rest.len());
    line(format!("{}  {more}", paint(GOOD, "ok  ")));
    rows(others, width);
}

fn rows<'a>(results: impl IntoIterator<Item = &'a SolverResult>, width: usize) {
    for result in results {
        let mark = match result.failed() {
            0 if result.all_passed() => paint(GOOD, "ok  "),
            0 => paint(WARN, "??  "),
            _ => paint(BAD, "FAIL"),
        };
        let score = format!("{}/{}", result.passed(), result.case_count);
        let figures = match result.solver.program {
            Ok(_) => format!(
                "{score:>7} {:>9} {:>10}",
                ms(result.worst().cpu),
                memory(result.worst().memory_kib)
            ),
            Err(_) => format!("{:>7}", "CE"),
        };
        verbatim(format!("{mark}  {} {figures}", pad(&visible(&result.solver.name), width)));
    }
}

pub fn skipped(drafts: &[String]) {
    for slug in drafts {
        line(paint(DIM, format!("skip  {} (a draft)", visible(slug))));
    }
}

/// `settings` has each one's problem.toml.
pub fn passing_drafts(settings: &[PathBuf]) {
    for path in settings {
        plain(format!("To end the draft, remove `draft = true` from {}.", shown(path)));
    }
}

/// Each solver's smallest failure in full, and `again`: the command that repeats it.
pub fn failures(results: &Results, again: impl Fn(&SolverResult, &Case) -> Option<String>) {
    compile_errors(results);
    for result in &results.solvers {
        let name = &result.solver.name;
        let limits = result.limits;
        let failures = result.failures();
        let Some(((case, outcome), further)) = failures.split_first() else { continue };
        line(format!("\n{}", failure::explain(name, &case.place(), outcome, limits)));
        for (case, outcome) in further.iter().take(FURTHER_FAILURES_SHOWN) {
            let cause = failure::cause(outcome, limits);
            let code = outcome.verdict.code();
            item("  also ", visible(format!("{code} on {}{cause}", case.name)));
        }
        if further.len() > FURTHER_FAILURES_SHOWN {
            line(format!("  and {} more", further.len() - FURTHER_FAILURES_SHOWN));
        }
        if let Some(command) = again(result, case) {
            line(format!("  again: {}", visible(command)));
        }
    }
}

/// A broken library fails many solvers, and is shown once.
fn compile_errors(results: &Results) {
    let mut errors: Vec<(&CompileError, Vec<&str>)> = Vec::new();
    for SolverResult { solver, .. } in &results.solvers {
        let Err(error) = &solver.program else { continue };
        match errors.iter_mut().find(|(earlier, _)| *earlier == error) {
            Some((_, names)) => names.push(&solver.name),
            None => errors.push((error, vec![&solver.name])),
        }
    }
    for (error, names) in errors {
        let (first, others) = (names[0], &names[1..]);
        verbatim(format!("\n{}", failure::compile_error(first, error)));
        if !others.is_empty() {
            plain(format!("\n{}: compile error, the same as {first}", first_few(others)));
        }
    }
}

/// The errors, and the closing count.
pub fn summary(results: &Results, took: Duration) {
    if !results.solvers.is_empty() {
        line("");
    }
    results.errors.iter().for_each(super::error);
    let passed: usize = results.solvers.iter().map(SolverResult::passed).sum();
    let failed: usize = results.solvers.iter().map(SolverResult::failed).sum();
    let unjudged = match results.errors.len() {
        0 => String::new(),
        errors => format!(", {}", count(errors, "error")),
    };
    if !results.solvers.is_empty() {
        line(format!("{passed} passed, {failed} failed{unjudged} in {:.1} s", took.as_secs_f64()));
    }
}
