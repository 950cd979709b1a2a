//! What is said in the course of an attempt.

use jiff::civil::Date;

use super::style::{BAD, BOLD, DIM, GOOD, WARN, memory, ms, paint, size, span, widest};
use super::{failure, line, markdown, plain, warning};
use crate::catalogue::cases::Case;
use crate::catalogue::pages::Page;
use crate::judge::Verdict;
use crate::judge::suite::SolverResult;
use crate::practice::attempt::{AWAY_SECONDS, Attempt};
use crate::practice::history::History;
use crate::practice::ledger::Ledger;
use crate::practice::pick::Reason;
use crate::practice::submission::Slowness;
use crate::process::Usage;
use crate::support::files::shown;
use crate::support::text::escape::{prose, visible};
use crate::support::text::names::count;

const DAMAGED_LINES_NAMED: usize = 5;
const EARLIER_NOTES_SHOWN: usize = 5;

pub fn damage(history: &History) {
    let path = shown(history.path());
    for line in history.damaged.iter().take(DAMAGED_LINES_NAMED) {
        warning(format!("{path}:{line}: this line is damaged and was skipped; mend or delete it"));
    }
    if let Some(more @ 1..) = history.damaged.len().checked_sub(DAMAGED_LINES_NAMED) {
        warning(format!("{path}: and {more} more"));
    }
}

/// Under the statement: why this problem, and the file.
pub fn opening(reason: Option<&Reason>, resumed: Option<&Attempt>, path: &str) {
    line(paint(DIM, format!("\n{}", "─".repeat(60))));
    if let Some(reason) = reason {
        line(match reason {
            Reason::Due(day) => format!("Why this one: its review was due on {day}."),
            Reason::Weak => "Why this one: it is new, the best fit for your level, and its topic gave you trouble.".into(),
            Reason::Fresh => "Why this one: it is new, the best fit for your level, and you have practised its topic least.".into(),
            Reason::Early => "Why this one: nothing is new or due, and its review comes first.".into(),
        });
    }
    if let Some(attempt) = resumed {
        line(format!("Resumed: {}.", times(attempt)));
    }
    line(format!("Edit {}", paint(BOLD, visible(path))));
}

/// `practice` is how a command line starts.
pub fn steps(practice: &str, attempt: &Attempt) {
    let code = if attempt.design_seconds.is_none() { "code (once you have a plan), " } else { "" };
    plain(format!("The clock is running. Then: {practice} {code}test, submit"));
}

pub(super) fn times(attempt: &Attempt) -> String {
    let mut text = span(attempt.seconds);
    if let Some((design, implementation)) =
        attempt.design_seconds.zip(attempt.implementation_seconds())
    {
        text += &format!(" (design {}, implementation {})", span(design), span(implementation));
    }
    if attempt.interrupted {
        text += &format!(
            ", less a gap of over {}; this time stays out of your statistics",
            span(AWAY_SECONDS)
        );
    }
    text
}

/// `practice test`: every case, with what the attempt wrote to standard error.
pub fn trial(result: &SolverResult) {
    let name = &result.solver.name;
    if let Err(error) = &result.solver.program {
        return line(failure::compile_error(name, error));
    }
    let width = widest(result.outcomes.iter().map(|(case, _)| &case.name));
    let mut explained = false;
    for (case, outcome) in &result.outcomes {
        let limits = result.limits;
        let mark = if outcome.passed() { paint(GOOD, "ok  ") } else { paint(BAD, "FAIL") };
        if outcome.passed() {
            let Usage { cpu, memory_kib, .. } = outcome.usage;
            line(format!(
                "{mark}  {:width$} {:>9} {:>10}",
                visible(&case.name),
                ms(cpu),
                memory(memory_kib)
            ));
            failure::printed(case, outcome).into_iter().for_each(line);
        } else if explained && outcome.verdict != Verdict::WrongAnswer {
            line(format!("{mark}  {}: {}", visible(&case.name), outcome.verdict.phrase()));
        } else {
            line(format!(
                "{mark}  {}",
                failure::explain_at_length(name, &case.name, outcome, limits)
            ));
            explained = true;
        }
    }
}

pub fn rejected(
    result: &SolverResult,
    slowness: Option<Slowness>,
    again: impl Fn(&Case) -> Option<String>,
) {
    let (name, limits) = (&result.solver.name, result.limits);
    if let Err(error) = &result.solver.program {
        line(failure::compile_error(name, error));
        return line("\nA compile error does not count as a failed submit.");
    }
    let Some((case, outcome)) = result.outcomes.last() else { return };
    let passed = count(result.passed(), "case");
    if let Some(Slowness::OnLargeInput) = slowness {
        line(format!(
            "{} It is right on all {passed} that it finished.",
            paint(WARN, "Correct, but too slow.")
        ));
        let (input, cause) = (size(outcome.input.length), failure::cause(outcome, limits));
        plain(format!(
            "On an input of {input}{cause}.\n\
             Look for a better complexity or, if you have the best, for less work in each step."
        ));
    } else {
        line(failure::explain(name, &case.name, outcome, limits));
        line(paint(
            DIM,
            match slowness {
                Some(_) => format!(
                    "  It is right on all {passed} that it finished: here it is too slow, or never ends."
                ),
                None => "  This is the smallest input on which it fails.".to_string(),
            },
        ));
    }
    again(case).into_iter().for_each(|command| plain(format!("  again: {command}")));
}

pub fn accepted(result: &SolverResult, reference: Option<Usage>) {
    let (cases, problem) = (count(result.passed(), "case"), visible(&result.problem));
    line(format!("{} on all {cases} of {problem}.\n", paint(GOOD.bold(), "Accepted")));
    for (whose, usage) in [("yours", Some(result.worst())), ("reference, in Rust", reference)] {
        usage.into_iter().for_each(|it| {
            line(format!("  {whose:18} {:>9} {:>10}", ms(it.cpu), memory(it.memory_kib)))
        });
    }
}

/// What the attempt took, and what an interviewer would ask next.
pub fn debrief(attempt: &Attempt, notes: Option<&Page>) {
    line(format!("\nSolved in {}{}.", times(attempt), help_taken(attempt)));
    let Some(notes) = notes else { return };
    let cost = notes.section("complexity").or_else(|| notes.section("approach"));
    for section in cost.into_iter().chain(notes.section("follow")) {
        line(format!("\n{}", markdown::render(section)));
    }
}

pub(super) fn help_taken(attempt: &Attempt) -> String {
    let counts = [(attempt.hints, "hint"), (attempt.failed_submits, "failed submit")];
    let counts = counts
        .into_iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, noun)| count(number, noun));
    let all: Vec<String> =
        counts.chain(attempt.revealed.then(|| "the solution shown".into())).collect();
    if all.is_empty() { String::new() } else { format!(", with {}", all.join(" and ")) }
}

/// The notes of earlier attempts, and when the problem comes back.
pub fn review(ledger: &Ledger, slug: &str, today: Date) {
    let attempts = ledger.problems.get(slug).into_iter().flat_map(|standing| &standing.attempts);
    let notes: Vec<&String> = attempts
        .rev()
        .skip(1)
        .flat_map(|attempt| attempt.notes.iter().rev())
        .take(EARLIER_NOTES_SHOWN)
        .collect();
    if !notes.is_empty() {
        line(format!("\n{}", paint(BOLD, "Your notes from before")));
        notes.iter().rev().for_each(|note| line(format!("- {}", prose(note))));
    }
    if let Some(due) = ledger.due(slug) {
        line(match (due - today).get_days() {
            1 => format!("\nNext review: tomorrow, {due}."),
            days => format!("\nNext review: in {days} days, on {due}."),
        });
    }
}
