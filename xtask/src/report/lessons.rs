//! The output of `practice learn`, and the lessons that the plan offers.

use super::catalogue::{level, status};
use super::commands::Suggestion;
use super::text::{BOLD, DIM, Text, paint, text};
use super::writer::Writer;
use super::{layout, markdown};
use crate::practice::history::History;
use crate::practice::lessons::LessonOffer;
use crate::practice::session::learn::{Lesson, Lessons};
use crate::support::text::escape::visible;

const COLUMNS: usize = 3;

pub fn list(out: &mut Writer, Lessons { topics, history }: &Lessons) {
    out.line(paint(BOLD, "Lessons, of about ten minutes each\n"));
    let cell = |topic: &String| {
        let mark = if history.lessons_read.contains_key(topic) { " (read)" } else { "" };
        text!["  ", visible(topic), paint(DIM, mark)]
    };
    let rows: Vec<Vec<Text>> =
        topics.chunks(COLUMNS).map(|row| row.iter().map(cell).collect()).collect();
    out.verbatim(Text::join(layout::table(&rows), "\n"));
    out.line(text!["\nTo read one: ", Suggestion::Learn("TOPIC").on(out.surface())]);
    cost(out, history);
}

pub fn lesson(out: &mut Writer, Lesson { text, problems, history }: &Lesson) {
    out.verbatim(markdown::render(text, out.columns()));
    if !problems.is_empty() {
        out.line(paint(BOLD, "\nThe problems, in order\n"));
    }
    let mut rows = Vec::new();
    for problem in problems {
        let core = if problem.settings.core { "core" } else { "" };
        let (name, level) = (visible(&problem.slug), level(problem).unwrap_or_default());
        rows.push(vec![format!("  {name}"), level, core.to_string(), status(problem, history)]);
    }
    layout::table(&rows).into_iter().for_each(|row| out.verbatim(row));
    cost(out, history);
}

/// The words are the same for every lesson, so that they do not give the attempt's topic away.
fn cost(out: &mut Writer, history: &History) {
    if history.open_problem().is_some() {
        let rule = "An attempt is open. The lesson on its topic counts as a hint; others are free.";
        out.line(text!["\n", paint(DIM, rule)]);
    }
}

pub fn offers(out: &mut Writer, offers: &[LessonOffer]) {
    for (follows_failure, opening) in [(true, "Worth a lesson: "), (false, "New to you today: ")] {
        let chosen = offers.iter().filter(|it| it.follows_failure == follows_failure);
        let topics: Vec<&str> = chosen.map(|it| it.topic.as_str()).collect();
        let Some(first) = topics.first() else { continue };
        let learn = Suggestion::Learn(first).on(out.surface());
        out.escaped_line(text![opening, topics.join(", "), ". Read it first: ", learn]);
    }
}
