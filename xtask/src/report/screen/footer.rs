//! The bottom of the screen: a question, a notice or the running job, and then the keys.

use std::time::Duration;

use super::fit::fold;
use super::prompt::Prompt;
use super::{Screen, View, keys};
use crate::language::Language;
use crate::practice::attempt::AttemptState;
use crate::report::layout::bar;
use crate::report::text::{BOLD, DIM, Text, WARN, paint, text};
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
    let digits = format!("1-{}", Language::all().count());
    let language_keys = [("", &*digits, "choose"), ("", "Esc", "later"), ("", "q", "uit")];
    let (message, keys) = match &screen.prompt {
        Some(Prompt::Confirm(question)) => {
            (paint(WARN.bold(), question.text(&screen.overview)), keys::CONFIRM)
        }
        Some(Prompt::Text(purpose, input)) => {
            let label = paint(BOLD, purpose.label());
            (input.line(&label, screen.columns), keys::TEXT)
        }
        None if screen.view == View::List && screen.list.is_searching => {
            (screen.list.search.line(&paint(BOLD, "Search: "), screen.columns), keys::SEARCH)
        }
        None if screen.view == View::List => (status(screen), keys::LIST),
        None if screen.view == View::Languages => (status(screen), &language_keys[..]),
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
    match screen.overview.state() {
        _ if matches!(screen.view, View::List | View::Languages) => "",
        Some(AttemptState::Paused) => "The clock is paused. [z], [e], a save or a test starts it.",
        Some(AttemptState::Solved) => "[n] goes on. [a] adds a note, and [w] shows the write-up.",
        Some(AttemptState::Dropped | AttemptState::OutOfTime) => "[n] goes on. [a] adds a note.",
        Some(AttemptState::Running) if screen.overview.history.mock.is_some() => {
            "[n] goes to the mock's other problem, and [m] ends the mock."
        }
        Some(AttemptState::Running) | None => "",
    }
}
