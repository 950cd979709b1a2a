//! What is said in the course of an attempt.

use anyhow::{Error, anyhow};
use serde::Serialize;

use super::command_line::command_line;
use super::screen::keys;
use super::style::{BOLD, DIM, paint, span};
use super::{
    capture, catalogue, item, json, line, markdown, mock, plain, results, today, verbatim, warning,
};
use crate::language::Language;
use crate::practice::attempt::{AWAY_SECONDS, Attempt};
use crate::practice::record;
use crate::practice::session::clock::{Dropped, NextSteps};
use crate::practice::session::help::{Hints, Revealed};
use crate::practice::session::refusal::Refusal;
use crate::practice::session::start::Started;
use crate::practice::session::{Current, Warning};
use crate::practice::settings::FairTime;
use crate::support::files::shown;
use crate::support::text::escape::{prose, visible, visible_lines};
use crate::support::text::names::count;

const DAMAGED_LINES_NAMED: usize = 5;
const EARLIER_NOTES_SHOWN: usize = 5;

/// The command line of one of the practice commands or, in the keyboard mode, its key.
pub(super) fn command(name: &str) -> String {
    match keys::for_command(name) {
        Some(key) if capture::is_on() => key.to_string(),
        _ => command_line(["practice", name]),
    }
}

/// For the middle of a sentence. A key stands out by its brackets.
pub(super) fn quoted(command: String) -> String {
    if command.contains('[') { command } else { format!("`{command}`") }
}

pub(super) fn end_mock_command() -> String {
    if capture::is_on() { command("mock") } else { command_line(["practice", "mock", "--end"]) }
}

pub(super) fn start_command(slug: Option<&str>) -> String {
    match slug {
        Some(slug) if !capture::is_on() => command_line(["practice", "start", slug]),
        _ => command("start"),
    }
}

pub fn warnings(warnings: Vec<Warning>) {
    for each in warnings {
        match each {
            Warning::DamagedLines { path, lines } => damaged_lines(&shown(&path), &lines),
            Warning::BrokenProblem(error) => warning(error),
            Warning::FailureNotKept(error) => {
                warning(error.context("this failure is not kept for `debug`"))
            }
            Warning::CodeNotKept(error) => {
                warning(error.context("no copy of the accepted code is kept"))
            }
            Warning::NotProtected(error) => {
                warning(error.context("`git clean -x` would delete the practice folder"))
            }
            Warning::Drafts(slugs) => results::skipped(&slugs),
        }
    }
}

fn damaged_lines(path: &str, lines: &[usize]) {
    for line in lines.iter().take(DAMAGED_LINES_NAMED) {
        warning(format!("{path}:{line}: this line is damaged and was skipped; mend or delete it"));
    }
    if lines.len() > DAMAGED_LINES_NAMED {
        warning(format!("{path}: and {} more", lines.len() - DAMAGED_LINES_NAMED));
    }
}

/// Adds to a refusal the command that gets past it. Any other error stays as it is.
pub fn with_advice(error: Error) -> Error {
    let Some(refusal) = error.downcast_ref::<Refusal>() else { return error };
    let advice = match refusal {
        Refusal::NoAttempt => format!("begin with {}", quoted(command("start"))),
        Refusal::Ended { still_open, .. } => {
            format!("go on with {}", quoted(start_command(still_open.as_deref())))
        }
        Refusal::ProblemGone { .. } => {
            format!("its records stay. Go on with {}", quoted(command("start")))
        }
        Refusal::FileGone { slug, language_to_pass: Some(language), .. } => {
            let start = command_line(["practice", "start", slug, "--lang", &language.name()]);
            format!("restore it, or start a new attempt with `{start}`")
        }
        Refusal::FileGone { slug, .. } => {
            format!("restore it, or go on with {}", quoted(start_command(Some(slug))))
        }
        Refusal::NoFunction => format!("give it an input with `{} FILE`", command("test")),
        Refusal::NoProblemFits => "`list` shows what there is".to_string(),
        Refusal::NoHints { .. } => format!("{} shows its solver", quoted(command("reveal"))),
        Refusal::HelpInMock | Refusal::PauseInMock => {
            format!("{} ends it", quoted(end_mock_command()))
        }
        Refusal::TooFewForMock => format!("add some, or use {}", quoted(command("start"))),
    };
    anyhow!("{refusal}; {advice}")
}

pub fn started(started: &Started) {
    statement_and_file(started);
    mock::clock(started.mock_seconds_left);
    let is_designing = started.attempt.design_seconds.is_none();
    let code = if is_designing { "code (once you have a plan), " } else { "" };
    plain(format!("The clock is running. Then: {} {code}test, submit", command_line(["practice"])));
}

#[derive(Serialize)]
struct Document<'a> {
    file: String,
    problem: &'a str,
}

pub fn started_as_json(started: &Started) {
    let file = started.path.display().to_string();
    json::print(&Document { file, problem: &started.problem.slug });
}

pub(super) fn statement_and_file(started: &Started) {
    catalogue::statement(&started.problem, &started.statement, started.calls.as_ref(), false);
    line(paint(DIM, format!("\n{}", "─".repeat(60))));
    circumstances(started);
    line(format!("Edit {}", paint(BOLD, visible(shown(&started.path)))));
}

pub(super) fn circumstances(started: &Started) {
    if let Some(reason) = &started.reason {
        line(format!("Why this one: {}.", today::reason(reason)));
    }
    if let Some(likeness) = &started.likeness {
        catalogue::likeness(&started.problem, likeness);
    }
    if started.resumed {
        line(format!("Resumed: {}.", times(&started.attempt)));
    }
    if let Some(reason) = &started.no_function {
        plain(format!(
            "The starter reads standard input, as this problem gives no function: {reason}."
        ));
    }
    if let Some(time) = started.fair_time {
        line(fair_time(time));
    }
    if let Some(language) = started.language_to_store {
        plain(format!("To make it the default: {} {}", command("lang"), language.name()));
    }
}

pub fn language_name(language: Language) -> String {
    language.title().to_string()
}

pub(super) fn fair_time(time: FairTime) -> String {
    let language = language_name(time.language);
    let times = if time.factor == 2.0 { "twice".into() } else { format!("{} times", time.factor) };
    let (allowed, limit) = (time.allowed().as_millis(), time.limit.as_millis());
    format!("In practice {language} gets {allowed} ms, {times} the problem's limit of {limit} ms.")
}

pub fn coding(before: &Attempt) {
    if let Some(seconds) = before.implementation_seconds() {
        line(format!("The implementation's clock was running already: {} so far.", span(seconds)));
    } else {
        let design = span(before.seconds);
        line(format!("Design took {design}. The implementation's clock is running."));
    }
}

pub fn paused(Current { slug, attempt }: &Current) {
    plain(format!("Paused {slug} at {}. To go on: {}", span(attempt.seconds), command("start")));
}

pub fn paused_on_leaving(Current { slug, attempt }: &Current) {
    let again = command_line(["practice"]);
    plain(format!("Paused {slug} at {}. To go on: {again}", span(attempt.seconds)));
}

pub fn noted(Current { slug, .. }: &Current) {
    plain(format!("Noted. You will see it after your next attempt at {slug}."));
}

pub fn hints(Hints { all, new }: &Hints) {
    for (index, hint) in all.iter().enumerate() {
        if new.is_none() || *new == Some(index) {
            line(markdown::render(&format!("## Hint {} of {}\n{hint}", index + 1, all.len())));
        }
    }
    if new.is_none() {
        plain(format!("\nThere are no more. {} shows the solution.", quoted(command("reveal"))));
    }
}

pub fn revealed(revealed: &Revealed) {
    let mut text = format!("## The reference: {}", shown(&revealed.reference_path));
    if let Some(notes) = &revealed.notes {
        text = format!("{}\n{text}", notes.text);
    }
    line(markdown::render(&text));
    verbatim(format!("\n{}", visible_lines(revealed.reference_code.trim_end())));
    if let Some((language, path)) = &revealed.other_answer {
        plain(format!("\nThe answer in {} is in {}.", language_name(*language), shown(path)));
    }
    if revealed.attempt_is_open {
        line("\nThe attempt stays open, so you can write it yourself. It comes back tomorrow.");
    }
    more_like(&revealed.more_like);
}

pub fn dropped(dropped: &Dropped) {
    plain(format!("Dropped {}. Your file stays.", dropped.slug));
    if dropped.can_reveal {
        plain(format!("To see how it is solved: {}", command("reveal")));
    }
    next_steps(&dropped.next);
}

pub(super) fn next_steps(next: &NextSteps) {
    let notes = &next.earlier_notes;
    if !notes.is_empty() {
        line(format!("\n{}", paint(BOLD, "Your notes from before")));
    }
    for note in &notes[notes.len().saturating_sub(EARLIER_NOTES_SHOWN)..] {
        item("- ", prose(note));
    }
    if let Some(due) = next.review {
        match (due - record::today()).get_days() {
            1 => line(format!("\nNext review: tomorrow, {due}.")),
            days => line(format!("\nNext review: in {days} days, on {due}.")),
        }
    }
    more_like(&next.more_like);
    match &next.scorecard {
        Some(scorecard) => mock::scorecard(scorecard),
        None => plain(format!("\nNext: {}", start_command(next.still_open.as_deref()))),
    }
}

fn more_like(slugs: &[String]) {
    if !slugs.is_empty() {
        plain(format!("More of this technique, easiest first: {}.", slugs.join(", ")));
    }
}

fn times(attempt: &Attempt) -> String {
    let mut text = span(attempt.seconds);
    if let (Some(design), Some(rest)) = (attempt.design_seconds, attempt.implementation_seconds()) {
        text += &format!(" (design {}, implementation {})", span(design), span(rest));
    }
    if attempt.interrupted {
        let gap = span(AWAY_SECONDS);
        text += &format!(", less a gap of over {gap}; this time stays out of your statistics");
    }
    text
}

pub(super) fn times_and_help(attempt: &Attempt) -> String {
    let mut help = Vec::new();
    if attempt.hints > 0 {
        help.push(count(attempt.hints, "hint"));
    }
    if attempt.failed_submits > 0 {
        help.push(count(attempt.failed_submits, "failed submit"));
    }
    if attempt.revealed {
        help.push("the solution shown".to_string());
    }
    let with = if help.is_empty() { "" } else { ", with " };
    format!("{}{with}{}", times(attempt), help.join(" and "))
}
