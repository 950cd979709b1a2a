//! The output of the practice commands during an attempt.

use anyhow::{Error, anyhow};
use jiff::civil::Date;
use serde::Serialize;

use super::commands::{Suggestion, command_line};
use super::format::{attempt_time, duration};
use super::text::{BOLD, DIM, paint, text};
use super::writer::{Surface, Writer};
use super::{catalogue, markdown, mock, results, today};
use crate::practice::attempt::Attempt;
use crate::practice::plan::TASK_MINUTES;
use crate::practice::record;
use crate::practice::session::actions::{Dropped, Hints, NextSteps, Revealed};
use crate::practice::session::mock::MockStatus;
use crate::practice::session::parts::PartSolved;
use crate::practice::session::refusal::Refusal;
use crate::practice::session::start::Started;
use crate::practice::session::{CurrentAttempt, Warning};
use crate::practice::settings::ScaledLimit;
use crate::support::files::shown;
use crate::support::text::escape::{prose, visible, visible_lines};

const DAMAGED_LINES_NAMED: usize = 5;
const EARLIER_NOTES_SHOWN: usize = 5;

pub fn warnings(out: &mut Writer, warnings: Vec<Warning>) {
    for each in warnings {
        match each {
            Warning::DamagedLines { path, lines } => damaged_lines(out, &shown(&path), &lines),
            Warning::BrokenProblem(error) => out.warning(error),
            Warning::FailureNotKept(error) => {
                out.warning(error.context("this failure is not kept for `debug`"))
            }
            Warning::CodeNotKept(error) => {
                out.warning(error.context("no copy of the accepted code is kept"))
            }
            Warning::NotScored(error) => out.warning(error.context("your tests are not scored")),
            Warning::NotProtected(error) => {
                out.warning(error.context("`git clean -x` would delete the practice folder"))
            }
            Warning::Drafts(slugs) => results::skipped(out, &slugs),
        }
    }
}

fn damaged_lines(out: &mut Writer, path: &str, lines: &[usize]) {
    for line in lines.iter().take(DAMAGED_LINES_NAMED) {
        out.warning(format!(
            "{path}:{line}: this line is damaged and was skipped; fix or delete it"
        ));
    }
    if lines.len() > DAMAGED_LINES_NAMED {
        out.warning(format!("{path}: and {} more", lines.len() - DAMAGED_LINES_NAMED));
    }
}

/// Adds to a refusal the command or key that resolves it. Returns any other error unchanged.
pub fn with_advice(surface: Surface, error: Error) -> Error {
    let Some(refusal) = error.downcast_ref::<Refusal>() else { return error };
    let start = |slug| Suggestion::Start(slug).quoted(surface);
    let advice = match refusal {
        Refusal::NoAttempt => format!("begin with {}", start(None)),
        Refusal::Ended { still_open, .. } => {
            format!("go on with {}", start(still_open.as_deref()))
        }
        Refusal::ProblemGone { .. } => {
            format!("its records stay. Go on with {}", start(None))
        }
        Refusal::FileGone { slug, language_to_pass: Some(language), .. } => {
            let start = command_line(["practice", "start", slug, "--lang", &language.name()]);
            format!("restore it, or start a new attempt with `{}`", start.unstyled())
        }
        Refusal::FileGone { slug, .. } => {
            format!("restore it, or go on with {}", start(Some(slug)))
        }
        Refusal::NoFunction => format!(
            "give it an input with `{}`",
            command_line(["practice", "test", "FILE"]).unstyled()
        ),
        Refusal::NoProblemFits => "`list` shows what there is".to_string(),
        Refusal::NoHints { .. } => {
            format!("{} shows its solver", Suggestion::Reveal.quoted(surface))
        }
        Refusal::NotSolved { .. } => {
            format!("this comes after an accepted {}", Suggestion::Submit.quoted(surface))
        }
        Refusal::NothingToRecall | Refusal::NoTaskForMock => format!("go on with {}", start(None)),
        Refusal::NoRun => {
            format!("trace your code by hand, and then {}", Suggestion::Submit.quoted(surface))
        }
        Refusal::HelpInMock | Refusal::PauseInMock => {
            format!("{} ends it", Suggestion::EndMock.quoted(surface))
        }
        Refusal::TooFewForMock => format!("add some, or use {}", start(None)),
        Refusal::Locked { reached, .. } => format!("go on with {}", start(Some(reached))),
    };
    anyhow!("{refusal}; {advice}")
}

pub fn started(out: &mut Writer, started: &Started) {
    statement_and_file(out, started);
    mock::clock(out, started.mock_seconds_left);
    let is_designing = started.attempt.design_seconds.is_none();
    let code = if is_designing { "code (once you have a plan), " } else { "" };
    let commands = text![command_line(["practice"]), " ", code, "test, submit"].unbreakable();
    out.line(text!["The clock is running. Then: ", commands]);
}

pub fn mock_status(out: &mut Writer, status: &MockStatus) {
    let surface = out.surface();
    match status {
        MockStatus::Started { first, second: None, minutes, no_run, .. } => {
            statement_and_file(out, first);
            let parts = first.problem.parts.len();
            out.line(format!("A mock interview: {parts} parts in {minutes} min, with no hints."));
            out.line(format!("{}. An accepted part opens the next.", mock_rule(*no_run)));
        }
        MockStatus::Started { first, second: Some(second), minutes, targets, no_run } => {
            statement_and_file(out, first);
            let (first, switch) =
                (&first.problem.slug, Suggestion::Start(Some(second)).on(surface));
            out.escaped_line(format!(
                "A mock interview: {first} and {second} in {minutes} min, with no hints."
            ));
            if targets > minutes {
                out.line(format!(
                    "No two problems fit that time; these should take {targets} min."
                ));
            }
            out.escaped_line(text![mock_rule(*no_run), ". To the second problem: ", switch]);
        }
        MockStatus::UnderWay(card) => {
            mock::scorecard(out, card);
            let end = Suggestion::EndMock.quoted(surface);
            out.line(format!("\nIt is still under way. {end} ends it."));
        }
        MockStatus::Ended(card) => {
            mock::scorecard(out, card);
            out.line(text![
                "\nThat mock is over. To start another: ",
                Suggestion::Mock.on(surface)
            ]);
        }
    }
}

fn mock_rule(no_run: bool) -> &'static str {
    if no_run { "Nothing runs before you submit" } else { "Test and submit as usual" }
}

#[derive(Serialize)]
struct StartJson<'a> {
    file: String,
    problem: &'a str,
}

pub fn started_as_json(out: &mut Writer, started: &Started) {
    let file = started.path.display().to_string();
    out.json(&StartJson { file, problem: &started.problem.slug });
}

fn statement_and_file(out: &mut Writer, started: &Started) {
    catalogue::statement(out, &started.problem, &started.statement, started.calls.as_ref(), false);
    out.line(paint(DIM, format!("\n{}", "─".repeat(60))));
    start_details(out, started);
    language_details(out, started);
    out.line(text!["Edit ", paint(BOLD, visible(shown(&started.path)))]);
}

/// Says why this problem was picked, and anything unusual about the attempt.
pub(super) fn start_details(out: &mut Writer, started: &Started) {
    if let Some(reason) = &started.reason {
        out.line(format!("Why this one: {}.", today::reason(reason)));
    }
    if let Some(known_title) = &started.known_title {
        catalogue::known_title(out, &started.problem, known_title);
    }
    if started.resumed {
        out.line(format!("Resumed: {}.", attempt_time(&started.attempt)));
    }
    if let Some(previous) = started.problem.previous_part() {
        if started.is_copy {
            out.escaped_line(format!("Your file is a copy of your code for {previous}."));
        }
        out.escaped_line(text!["To read the part before: ", command_line(["show", previous])]);
        out.line(task_clock(started.attempt.task_seconds()));
    }
    if let Some(reason) = &started.no_function {
        out.escaped_line(format!(
            "The starter reads standard input, as this problem gives no function: {reason}."
        ));
    }
}

fn task_clock(seconds: u64) -> String {
    format!("The task's clock is at {}, and its target is {TASK_MINUTES} min.", duration(seconds))
}

pub(super) fn part_solved(out: &mut Writer, part: &PartSolved) {
    let PartSolved { number, parts, task_seconds, design } = part;
    out.line(format!("That was part {number} of {parts}. {}", task_clock(*task_seconds)));
    if let Some(design) = design {
        out.line(text!["\n", markdown::render(design, out.columns())]);
    }
}

pub(super) fn language_details(out: &mut Writer, started: &Started) {
    if let Some(time) = started.scaled_limit {
        out.line(scaled_limit(time));
    }
    if let Some(language) = started.language_to_store {
        let command = command_line(["practice", "lang", &language.name()]);
        out.line(text!["To make it the default: ", command]);
    }
}

pub(super) fn scaled_limit(time: ScaledLimit) -> String {
    let language = time.language.title();
    let times = if time.factor == 2.0 { "twice".into() } else { format!("{} times", time.factor) };
    let (allowed, limit) = (time.allowed().as_millis(), time.limit.as_millis());
    format!("In practice {language} gets {allowed} ms, {times} the problem's limit of {limit} ms.")
}

pub fn coding(out: &mut Writer, before: &Attempt) {
    if let Some(seconds) = before.implementation_seconds() {
        out.line(format!(
            "The implementation's clock was running already: {} so far.",
            duration(seconds)
        ));
    } else {
        let design = duration(before.seconds);
        out.line(format!("Design took {design}. The implementation's clock is running."));
    }
}

pub fn paused(out: &mut Writer, CurrentAttempt { slug, attempt }: &CurrentAttempt) {
    let paused = format!("Paused {slug} at {}. To go on: ", duration(attempt.seconds));
    out.escaped_line(text![paused, Suggestion::Start(None).on(out.surface())]);
}

pub fn paused_on_leaving(out: &mut Writer, CurrentAttempt { slug, attempt }: &CurrentAttempt) {
    let paused = format!("Paused {slug} at {}. To go on: ", duration(attempt.seconds));
    out.escaped_line(text![paused, command_line(["practice"])]);
}

pub fn mock_left_running(out: &mut Writer, seconds_left: u64) {
    out.line(format!("The mock's clock goes on: {} left.", duration(seconds_left)));
}

pub fn noted(out: &mut Writer, CurrentAttempt { slug, .. }: &CurrentAttempt) {
    out.escaped_line(format!("Noted. You will see it after your next attempt at {slug}."));
}

pub fn hints(out: &mut Writer, Hints { all, new }: &Hints) {
    for (index, hint) in all.iter().enumerate() {
        if new.is_none() || *new == Some(index) {
            let source = format!("## Hint {} of {}\n{hint}", index + 1, all.len());
            out.line(markdown::render(&source, out.columns()));
        }
    }
    if new.is_none() {
        let reveal = Suggestion::Reveal.quoted(out.surface());
        out.line(format!("\nThere are no more. {reveal} shows the solution."));
    }
}

pub fn revealed(out: &mut Writer, revealed: &Revealed) {
    let mut text = format!("## The reference: {}", shown(&revealed.reference_path));
    if let Some(notes) = &revealed.notes {
        text = format!("{}\n{text}", notes.text);
    }
    out.line(markdown::render(&text, out.columns()));
    out.verbatim(format!("\n{}", visible_lines(revealed.reference_code.trim_end())));
    if let Some((language, path)) = &revealed.other_answer {
        out.escaped_line(format!("\nThe answer in {} is in {}.", language.title(), shown(path)));
    }
    if revealed.attempt_is_open {
        out.line("\nThe attempt stays open, so you can write it yourself. It comes back tomorrow.");
    }
    more_like(out, &revealed.more_like);
}

pub fn dropped(out: &mut Writer, dropped: &Dropped) {
    out.escaped_line(format!("Dropped {}. Your file stays.", dropped.slug));
    if dropped.can_reveal {
        out.escaped_line(text!["To see how it is solved: ", Suggestion::Reveal.on(out.surface())]);
    }
    next_steps(out, &dropped.next);
}

pub(super) fn next_steps(out: &mut Writer, next: &NextSteps) {
    let notes = &next.earlier_notes;
    if !notes.is_empty() {
        out.line(paint(BOLD, "\nYour notes from before"));
    }
    for note in &notes[notes.len().saturating_sub(EARLIER_NOTES_SHOWN)..] {
        out.item("- ", prose(note));
    }
    next_review(out, next.review);
    more_like(out, &next.more_like);
    match &next.scorecard {
        Some(scorecard) => mock::scorecard(out, scorecard),
        None => {
            let start = Suggestion::Start(next.go_on_with.as_deref()).on(out.surface());
            out.escaped_line(text!["\nNext: ", start]);
        }
    }
}

pub(super) fn next_review(out: &mut Writer, review: Option<Date>) {
    let Some(due) = review else { return };
    match (due - record::today()).get_days() {
        ..=0 => out.line("\nA full review is due now."),
        1 => out.line(format!("\nNext review: tomorrow, {due}.")),
        days => out.line(format!("\nNext review: in {days} days, on {due}.")),
    }
}

pub fn skipped(out: &mut Writer, slug: &str, is_skipped: bool) {
    if !is_skipped {
        return out.escaped_line(format!("{slug} is back in your plans."));
    }
    let undo = Suggestion::Unskip(slug).on(out.surface());
    out.escaped_line(text![slug, " stays out of plans, mocks and reviews. To undo: ", undo]);
}

fn more_like(out: &mut Writer, slugs: &[String]) {
    if !slugs.is_empty() {
        out.escaped_line(format!("More of this technique, easiest first: {}.", slugs.join(", ")));
    }
}
