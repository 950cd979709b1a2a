//! The output of a short review, and of the questions after a solve.

use serde::Serialize;

use super::commands::{Suggestion, command_line};
use super::practice::next_review;
use super::submit::power_of_n;
use super::text::{BAD, BOLD, CODE, DIM, GOOD, WARN, paint, text};
use super::writer::{Surface, Writer};
use super::{catalogue, markdown, mock};
use crate::catalogue::quiz::{Quiz, is_same_cost};
use crate::practice::session::overview::StatementView;
use crate::practice::session::own_tests::TestScore;
use crate::practice::session::questions::{Debrief, Recalled};
use crate::support::text::escape::{prose, visible};
use crate::support::text::names::count;

pub const TECHNIQUE: &str = "Which technique solves it best?";

/// Adds to a question about a complexity what its letters stand for.
pub fn with_sizes(question: &str, quiz: &Quiz) -> String {
    match &quiz.sizes {
        Some(sizes) => format!("{question} Here {}.", visible(sizes.replace('`', ""))),
        None => question.to_string(),
    }
}

pub fn recall_time(quiz: &Quiz) -> String {
    with_sizes("What time complexity does a good solution have?", quiz)
}

pub fn recall_statement(out: &mut Writer, view: &StatementView) {
    catalogue::statement(out, &view.problem, &view.statement, view.calls.as_ref(), false);
}

pub fn recall_questions(out: &mut Writer, slug: &str, quiz: &Quiz) {
    for (question, choices) in
        [(TECHNIQUE.into(), &quiz.techniques), (recall_time(quiz), &quiz.times)]
    {
        out.line(text!["\n", paint(BOLD, question)]);
        for (letter, choice) in ('A'..).zip(choices) {
            out.verbatim(text!["  ", paint(CODE, letter.to_string()), "  ", visible(choice)]);
        }
    }
    let command =
        command_line(["practice", "recall", slug, "--technique", "LETTER", "--time", "LETTER"]);
    out.escaped_line(text!["\nTo answer: ", command]);
}

#[derive(Serialize)]
struct RecallJson<'a> {
    problem: &'a str,
    techniques: &'a [String],
    times: &'a [String],
}

pub fn recall_as_json(out: &mut Writer, problem: &str, Quiz { techniques, times, .. }: &Quiz) {
    out.json(&RecallJson { problem, techniques, times });
}

pub fn recalled(out: &mut Writer, recalled: &Recalled) {
    let settings = &recalled.settings;
    for (is_right, what, answer) in [
        (recalled.is_technique_right, "technique", settings.technique()),
        (recalled.is_time_right, "time complexity", settings.time.as_deref()),
    ] {
        let verdict = if is_right { paint(GOOD, "Right") } else { paint(BAD, "Missed") };
        out.line(text![
            verdict,
            format!(": the {what} is {}.", visible(answer.unwrap_or_default()))
        ]);
    }
    for heading in ["line", "technique"] {
        if let Some(section) = recalled.notes.as_ref().and_then(|notes| notes.section(heading)) {
            out.line(text!["\n", markdown::render(section, out.columns())]);
        }
    }
    next_review(out, recalled.review);
    let (next, left) = match recalled.more_today {
        0 => (Suggestion::Start(None), "Next: ".to_string()),
        more => (Suggestion::Recall, format!("{} left today: ", count(more, "short review"))),
    };
    out.line(text![left, next.on(out.surface())]);
}

/// The screen asks in its own way.
pub fn ask_complexity(out: &mut Writer, quiz: &Quiz) {
    if out.surface() == Surface::Command {
        let question = with_sizes("What are the time and space complexity of your solution?", quiz);
        out.line(text!["\n", paint(BOLD, question)]);
        let words = ["practice", "complexity", "--time", "TIME", "--space", "SPACE"];
        out.line(text!["To answer, and see the intended ones: ", command_line(words)]);
    }
}

pub fn debrief(
    out: &mut Writer,
    Debrief { settings, given, growth, notes, attempt, scorecard }: &Debrief,
) {
    let mut lines = Vec::new();
    for (what, given, intended) in
        [("Time", &given.time, &settings.time), ("Space", &given.space, &settings.space)]
    {
        let Some(intended) = intended else { continue };
        lines.push(match given {
            Some(given) if is_same_cost(given, intended) => {
                text![what, ": ", paint(GOOD, visible(intended)), ", as you said."]
            }
            Some(given) => {
                text![
                    what,
                    ": you said ",
                    paint(WARN, visible(given)),
                    "; the intended one is ",
                    visible(intended),
                    "."
                ]
            }
            None => text![what, ": the intended one is ", visible(intended), "."],
        });
    }
    if let Some(growth) = growth {
        let (yours, reference) =
            (power_of_n(growth.exponent), power_of_n(growth.reference_exponent));
        lines.push(format!("Measured by the input's length, your time grows like {yours}, and the reference's like {reference}.").into());
    }
    if !lines.is_empty() {
        out.line("");
    }
    lines.into_iter().for_each(|line| out.line(line));
    if let Some(notes) = notes {
        if let Some(cost) = notes.section("complexity").or(notes.section("approach")) {
            out.line(text!["\n", markdown::render(cost, out.columns())]);
        }
        let questions = notes.follow_up_questions();
        let chosen = questions.iter().cycle().nth((*attempt as usize).saturating_sub(1));
        if let Some(question) = chosen {
            out.line(text![
                "\n",
                markdown::render(&format!("## Follow-up\n{question}"), out.columns())
            ]);
            out.line(text!["For the answer: ", Suggestion::FollowUp.on(out.surface())]);
        } else if let Some(section) = notes.section("follow") {
            out.line(text!["\n", markdown::render(section, out.columns())]);
        }
    }
    if let Some(card) = scorecard {
        mock::scorecard(out, card);
    }
}

pub fn follow_ups(out: &mut Writer, section: &str) {
    out.line(markdown::render(section, out.columns()));
}

pub fn test_score(
    out: &mut Writer,
    TestScore { count: tests, caught, mistakes, missed }: &TestScore,
) {
    let mistakes = count(*mistakes, "common mistake");
    match tests {
        0 => out.line(format!("\nYou saved no test of your own. Good ones catch {mistakes}:")),
        _ => {
            let rest = if missed.is_empty() { "" } else { " Missed:" };
            out.line(format!(
                "\nYour {} would have caught {caught} of {mistakes}.{rest}",
                count(*tests, "test")
            ));
        }
    }
    missed.iter().for_each(|name| out.item("- ", prose(&name.replace('`', ""))));
    if *tests == 0 {
        out.line(paint(DIM, text!["To save one: ", Suggestion::SaveTest.on(out.surface())]));
    }
}
