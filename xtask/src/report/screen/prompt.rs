//! The prompts of the screen: a yes-or-no question, a menu, or a line of text.

use unicode_width::UnicodeWidthStr;

use super::menu::Menu;
use crate::practice::plan::{MOCK_MINUTES, TASK_MINUTES};
use crate::practice::session::overview::Overview;
use crate::report::text::{Text, text};
use crate::support::text::escape::visible;

pub enum Prompt {
    Confirm(Question),
    Choose(Menu),
    Text(Purpose, LineInput),
}

impl Prompt {
    pub fn is_question(&self) -> bool {
        matches!(self, Prompt::Confirm(_))
    }
}

/// An action that cannot be undone, and so needs confirming.
#[derive(Clone, Copy)]
pub enum Question {
    Hint,
    Reveal,
    Drop,
    Leave,
    Skip,
    StartMock { no_run: bool },
    StartTaskMock,
    EndMock,
}

impl Question {
    pub fn text(self, overview: &Overview) -> String {
        let slug = visible(overview.current.as_ref().map_or("", |current| &current.slug));
        match self {
            Self::Hint => "Take a hint? A solve after one does not count as clean.".into(),
            Self::Reveal => "Reveal the solution? The problem then comes back tomorrow.".into(),
            Self::Drop => format!("Drop {slug}? Your file stays, and it comes back tomorrow."),
            Self::Leave => format!("Leave {slug} open, and start another problem?"),
            Self::Skip => format!("Skip {slug}? It stays out of plans, mocks and reviews."),
            Self::StartMock { no_run: true } => {
                "Start a whiteboard mock? Nothing runs until you submit.".into()
            }
            Self::StartMock { .. } => {
                format!("Start a mock? Two new problems in {MOCK_MINUTES} min, with no help.")
            }
            Self::StartTaskMock => {
                format!("Start a mock? A new task in parts, in {TASK_MINUTES} min, with no help.")
            }
            Self::EndMock => "End the mock now, and see the scorecard?".into(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Call,
    Note,
    Lesson,
    Test,
    Date,
    Minutes,
    List,
}

impl Purpose {
    pub fn label(self) -> &'static str {
        match self {
            Purpose::Call => "Try: ",
            Purpose::Note => "Note: ",
            Purpose::Lesson => "Topic: ",
            Purpose::Test => "Save a test: ",
            Purpose::Date => "Your interview's date (YYYY-MM-DD, or days from now): ",
            Purpose::Minutes => "Minutes for each day: ",
            Purpose::List => "The list's file: ",
        }
    }
}

/// Text that is being typed, on either side of the cursor.
#[derive(Default)]
pub struct LineInput {
    pub before: String,
    pub after: String,
}

impl LineInput {
    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// Returns one row, scrolled so that the cursor is visible.
    pub fn line(&self, label: &Text, columns: usize) -> Text {
        let room = columns.saturating_sub(label.width() + 1);
        let ahead = self.after.width().min(room / 4);
        let mut before = fitting(self.before.chars().rev(), room - ahead);
        before.reverse();
        let before = before.concat();
        let after = fitting(self.after.chars(), room - before.width().min(room)).concat();
        text![label, before, "▏", after]
    }
}

/// Escapes `letters`, and returns as many as fit in `room` columns.
fn fitting(letters: impl Iterator<Item = char>, mut room: usize) -> Vec<String> {
    let mut shown = Vec::new();
    for letter in letters {
        let text = if letter == '\n' { "⏎".to_string() } else { visible(letter.to_string()) };
        let Some(left) = room.checked_sub(text.width()) else { break };
        room = left;
        shown.push(text);
    }
    shown
}
