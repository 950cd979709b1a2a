//! The bottom of the screen: a question, a notice or the running job, and then the keys.

use std::time::Duration;

use super::fit::fold;
use super::prompt::Prompt;
use super::{Screen, View, keys};
use crate::practice::attempt::AttemptState;
use crate::practice::record;
use crate::report::layout::bar;
use crate::report::text::{BOLD, CODE, DIM, Text, WARN, paint, text};
use crate::report::wrap;

/// Slow work that the user is waiting for.
pub struct Activity {
    /// The name of the work, such as "Submitting".
    pub label: &'static str,
    pub step: Step,
    pub elapsed: Duration,
    pub can_cancel: bool,
}

#[derive(Clone, Copy)]
pub enum Step {
    Running,
    Building,
    Judging { done: usize, cases: usize },
}

pub fn lines(screen: &Screen) -> Vec<Text> {
    let (message, keys) = match &screen.prompt {
        Some(Prompt::Confirm(question)) => {
            (paint(WARN.bold(), question.text(&screen.overview)), keys::CONFIRM)
        }
        Some(Prompt::Choose(menu)) => {
            let mut text = paint(BOLD, menu.question());
            for (number, choice) in (1..).zip(menu.choices()) {
                text += text!["\n  ", paint(CODE.bold(), format!("{number}")), "  ", choice];
            }
            (text, keys::MENU)
        }
        Some(Prompt::Text(purpose, input)) => {
            let mut text = input.line(&paint(BOLD, purpose.label()), screen.columns);
            if !screen.notice.is_empty() {
                text = text![&screen.notice, "\n", text];
            }
            (text, keys::TEXT)
        }
        None if screen.view == View::List && screen.list.is_searching => {
            (screen.list.search.line(&paint(BOLD, "Search: "), screen.columns), keys::SEARCH)
        }
        None if screen.view == View::List => (status(screen), keys::LIST),
        None => (status(screen), keys::MAIN),
    };
    let mut lines = Vec::new();
    for line in wrap::hanging("", &message, Some(screen.columns)).lines() {
        lines.extend(fold(&line, screen.columns));
    }
    lines.extend(keys::rows(keys, screen.columns));
    lines
}

fn status(screen: &Screen) -> Text {
    let Some(activity) = &screen.activity else {
        return if screen.notice.is_empty() { tip(screen).into() } else { screen.notice.clone() };
    };
    let mut text = paint(BOLD, activity.label);
    match activity.step {
        Step::Running => {}
        Step::Building => text += ": building",
        Step::Judging { done, cases } => {
            text += text![" ", bar(done as f64 / cases as f64, 20), format!(" {done}/{cases}")]
        }
    }
    text += format!("  {} s", activity.elapsed.as_secs());
    if activity.can_cancel {
        text += paint(DIM, "  Esc cancels");
    }
    if !screen.notice.is_empty() {
        text = text![&screen.notice, "\n", text];
    }
    text
}

/// Suggests what to do next.
fn tip(screen: &Screen) -> &'static str {
    let overview = &screen.overview;
    let problem = overview.problem.as_ref();
    let next_part = problem.and_then(|problem| problem.next_part());
    let is_waiting = |slug| overview.history.is_part_waiting(slug, record::today());
    match overview.state() {
        _ if screen.view == View::List => "",
        Some(AttemptState::Solved) if next_part.is_some_and(is_waiting) => {
            "[n] starts the next part, from a copy of your code."
        }
        Some(AttemptState::Running) if problem.is_some_and(|it| it.is_part()) => "",
        Some(AttemptState::Paused) => "The clock is paused. [z], [e], a save or a test starts it.",
        Some(AttemptState::Solved) => "[n] goes on. [a] adds a note, and [w] shows the write-up.",
        Some(AttemptState::Dropped | AttemptState::OutOfTime) => "[n] goes on. [a] adds a note.",
        Some(AttemptState::Running) if screen.overview.is_in_mock(record::now()) => {
            "[n] goes to the mock's other problem, and [m] ends the mock."
        }
        Some(AttemptState::Running) | None => "",
    }
}
