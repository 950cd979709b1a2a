//! Names a command in a report, or the key that does the same in the keyboard mode.

use super::text::Text;
use super::writer::Surface;
use crate::support::text::escape::shell;

/// Returns a command line to paste. It starts as the user started us: through cargo, or directly.
pub fn command_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> Text {
    let through_cargo = std::env::var_os("CARGO_MANIFEST_DIR").is_some();
    let mut line = if through_cargo { "cargo xtask" } else { "xtask" }.to_string();
    for word in words {
        line += " ";
        line += &shell(word.as_ref());
    }
    Text::from(line).unbreakable()
}

/// Returns a flag and its value as arguments. A value that looks like a flag is joined with `=`.
pub fn option(flag: &str, value: &str) -> Vec<String> {
    if value.starts_with('-') {
        vec![format!("{flag}={value}")]
    } else {
        vec![flag.to_string(), value.to_string()]
    }
}

/// A step that a report suggests, and that has both a command and a key.
#[derive(Clone, Copy)]
pub enum Suggestion<'a> {
    /// Start the given problem, or else the next one.
    Start(Option<&'a str>),
    /// Read the lesson on a topic.
    Learn(&'a str),
    Submit,
    Reveal,
    Recall,
    FollowUp,
    SaveTest,
    /// Set the interview's date.
    Date,
    Unskip(&'a str),
    Mock,
    EndMock,
}

impl Suggestion<'_> {
    /// Returns the command line or the key.
    pub fn on(self, surface: Surface) -> Text {
        let (key, words): (&str, &[&str]) = match self {
            Suggestion::Start(None) => ("[n]ext", &["start"]),
            Suggestion::Start(Some(slug)) => ("[n]ext", &["start", slug]),
            Suggestion::Learn(topic) => ("st[u]dy", &["learn", topic]),
            Suggestion::Submit => ("[s]ubmit", &["submit"]),
            Suggestion::Reveal => ("[r]eveal", &["reveal"]),
            Suggestion::Recall => ("[R]ecall", &["recall"]),
            Suggestion::FollowUp => ("[F]ollow-up", &["follow-up"]),
            Suggestion::SaveTest => ("[S]ave", &["test", "--call", "TEXT", "--save"]),
            Suggestion::Date => ("[P]lan", &["plan", "--until", "YYYY-MM-DD"]),
            Suggestion::Unskip(slug) => ("[x] in the [l]ist", &["skip", slug, "--undo"]),
            Suggestion::Mock => ("[m]ock", &["mock"]),
            Suggestion::EndMock => ("[m]ock", &["mock", "--end"]),
        };
        match surface {
            Surface::Command => command_line(["practice"].iter().chain(words)),
            Surface::Screen => key.into(),
        }
    }

    /// Like [`Self::on`], for the middle of a sentence, where a command needs backticks.
    pub fn quoted(self, surface: Surface) -> String {
        let name = self.on(surface).unstyled();
        match surface {
            Surface::Command => format!("`{name}`"),
            Surface::Screen => name,
        }
    }
}
