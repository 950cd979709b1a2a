//! The names and meanings of the keys.

use crate::report::text::{CODE, Text, paint, text};

/// A key with the text before and after it. `("le", "v", "el")` is shown as `le[v]el`.
pub type KeyHint<'a> = (&'a str, &'a str, &'a str);

pub const MAIN: &[KeyHint] = &[
    ("", "t", "est"),
    ("", "s", "ubmit"),
    ("", "e", "dit"),
    ("", "p", "roblem"),
    ("", "c", "ode"),
    ("", "h", "int"),
    ("", "n", "ext"),
    ("", "l", "ist"),
    ("", "?", "more"),
    ("", "q", "uit"),
];
pub const LIST: &[KeyHint] = &[
    ("", "Enter", "start"),
    ("", "/", "search"),
    ("", "u", "nsolved"),
    ("", "d", "ue"),
    ("le", "v", "el"),
    ("", "x", "skip"),
    ("", "Esc", "back"),
    ("", "q", "uit"),
];
pub const SEARCH: &[KeyHint] = &[("", "Enter", "done"), ("", "↑↓", "choose"), ("", "Esc", "clear")];
pub const MENU: &[KeyHint] = &[("", "number", "choose"), ("", "Esc", "pass"), ("", "q", "uit")];
pub const CONFIRM: &[KeyHint] = &[("", "y", "es"), ("", "n", "o")];
pub const TEXT: &[KeyHint] = &[
    ("", "Enter", "done"),
    ("", "Ctrl-U", "clear"),
    ("", "Ctrl-J", "new line"),
    ("", "Esc", "back"),
];

/// Each key and its meaning, for the help page.
pub const ALL: &[(&str, &str)] = &[
    ("t", "run the samples, as a save does"),
    ("s", "submit to the hidden tests"),
    ("e", "open the file in your editor"),
    ("p", "show the problem"),
    ("c", "end the design, start to code"),
    ("h", "get a hint"),
    ("n", "go to the next problem"),
    ("l", "list and search the problems"),
    ("q", "pause the clock and leave"),
    ("z", "pause the clock, or go on"),
    ("Tab", "the problem, or the last result"),
    ("Esc", "cancel a run, or go back"),
    ("↑ ↓", "scroll; or j, k, Space, b"),
    ("i", "try your own call or input"),
    ("S", "save a call as your test"),
    ("f", "run the last failure again"),
    ("g", "debug the last failure"),
    ("a", "add a note"),
    ("o", "read your notes and hints"),
    ("r", "reveal the solution"),
    ("d", "drop the attempt"),
    ("x", "skip the problem in all plans"),
    ("m M", "a mock; a whiteboard mock"),
    ("T", "a mock of a task in parts"),
    ("R", "recall: a short review"),
    ("C F", "complexity; follow-up answers"),
    ("y P", "today's plan; change the plan"),
    ("u", "study a topic's lesson"),
    ("v", "see your stats and readiness"),
    ("w", "see the write-up"),
    ("L", "choose the language"),
];

/// Lays out the hints side by side, in as many rows as they need.
pub(super) fn rows(hints: &[KeyHint], columns: usize) -> Vec<Text> {
    let mut rows: Vec<Text> = Vec::new();
    for &(before, key, after) in hints {
        let hint = text![before, paint(CODE.bold(), format!("[{key}]")), after];
        match rows.last_mut() {
            Some(row) if row.width() + 1 + hint.width() <= columns => *row += text![" ", hint],
            _ => rows.push(hint),
        }
    }
    rows
}
