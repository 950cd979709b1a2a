//! The output of `test`: a line for each solver, and then the failures.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::Duration;

use super::format::{memory, ms};
use super::layout::{pad, widest};
use super::text::{BAD, DIM, GOOD, Text, WARN, paint, text};
use super::writer::Writer;
use super::{compile_error, failure};
use crate::catalogue::cases::Case;
use crate::judge::suite::{Results, SolverResult};
use crate::language::CompileError;
use crate::support::files::shown;
use crate::support::text::escape::visible;
use crate::support::text::names::{count, first_few};

const FURTHER_FAILURES_SHOWN: usize = 10;
/// If more solvers than this pass, a terminal lists only the slowest of them.
const MOST_PASSES_LISTED: usize = 40;
const SLOWEST_LISTED: usize = 5;

pub fn table(out: &mut Writer, results: &Results) {
    let width = widest(results.solvers.iter().map(|result| &result.solver.name)).max(24);
    let (mut passes, others): (Vec<_>, Vec<_>) =
        results.solvers.iter().partition(|result| result.all_passed());
    if out.columns().is_none() || passes.len() <= MOST_PASSES_LISTED {
        return rows(out, &results.solvers, width);
    }
    passes.sort_by_key(|result| Reverse(result.worst().cpu));
    let (slowest, rest) = passes.split_at(SLOWEST_LISTED);
    rows(out, slowest.iter().copied(), width);
    let more = format!("and {} quicker solvers; `test SLUG`, or a pipe, lists them", rest.len());
    out.line(text![paint(GOOD, "ok  "), "  ", more]);
    rows(out, others, width);
}

fn rows<'a>(out: &mut Writer, results: impl IntoIterator<Item = &'a SolverResult>, width: usize) {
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
        out.verbatim(text![mark, "  ", pad(visible(&result.solver.name), width), " ", figures]);
    }
}

pub fn skipped(out: &mut Writer, drafts: &[String]) {
    for slug in drafts {
        out.line(paint(DIM, format!("skip  {} (a draft)", visible(slug))));
    }
}

pub fn nothing_changed(out: &mut Writer, revision: &str) {
    out.escaped_line(format!("No problem differs from {revision}."));
}

/// Says how to publish each draft that passed. `settings` holds their problem.toml files.
pub fn passing_drafts(out: &mut Writer, settings: &[PathBuf]) {
    for path in settings {
        out.escaped_line(format!("To end the draft, remove `draft = true` from {}.", shown(path)));
    }
}

/// Explains each solver's smallest failure. `again` returns the command that repeats it.
pub fn failures(
    out: &mut Writer,
    results: &Results,
    again: impl Fn(&SolverResult, &Case) -> Option<Text>,
) {
    compile_errors(out, results);
    for result in &results.solvers {
        let name = &result.solver.name;
        let limits = result.limits;
        let failures = result.failures();
        let Some(((case, outcome), further)) = failures.split_first() else { continue };
        out.line(text!["\n", failure::explain(name, &case.place(), outcome, limits)]);
        for (case, outcome) in further.iter().take(FURTHER_FAILURES_SHOWN) {
            let cause = failure::cause(outcome, limits);
            let code = outcome.verdict.code();
            out.item("  also ", visible(format!("{code} on {}{cause}", case.name)));
        }
        if further.len() > FURTHER_FAILURES_SHOWN {
            out.line(format!("  and {} more", further.len() - FURTHER_FAILURES_SHOWN));
        }
        if let Some(command) = again(result, case) {
            out.line(text!["  again: ", command.map(visible)]);
        }
    }
}

/// Shows each distinct error once, since a broken library fails many solvers.
fn compile_errors(out: &mut Writer, results: &Results) {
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
        out.verbatim(text!["\n", compile_error::explain(first, error)]);
        if !others.is_empty() {
            out.escaped_line(format!(
                "\n{}: compile error, the same as {first}",
                first_few(others)
            ));
        }
    }
}

/// Writes the errors, and the final count.
pub fn summary(out: &mut Writer, results: &Results, took: Duration) {
    if !results.solvers.is_empty() {
        out.line("");
    }
    out.errors(&results.errors);
    let passed: usize = results.solvers.iter().map(SolverResult::passed).sum();
    let failed: usize = results.solvers.iter().map(SolverResult::failed).sum();
    let unjudged = match results.errors.len() {
        0 => String::new(),
        errors => format!(", {}", count(errors, "error")),
    };
    if !results.solvers.is_empty() {
        out.line(format!(
            "{passed} passed, {failed} failed{unjudged} in {:.1} s",
            took.as_secs_f64()
        ));
    }
}

/// Ends one round of `--watch`.
pub fn watching(out: &mut Writer) {
    out.line(paint(DIM, "\nWatching for saves. Ctrl-C ends.\n"));
}
