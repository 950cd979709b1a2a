//! How the keys are named.

use crate::report::style::{BOLD, CODE, paint, width};

pub const MAIN: &[&str] = &[
    "[t]est",
    "[s]ubmit",
    "[e]dit",
    "[p]roblem",
    "[c]ode",
    "[h]int",
    "[n]ext",
    "[l]ist",
    "[?]more",
    "[q]uit",
];
pub const LIST: &[&str] = &[
    "[Enter]start",
    "[/]search",
    "[u]nsolved",
    "[d]ue",
    "le[v]el",
    "[Esc]back",
    "[?]more",
    "[q]uit",
];
pub const SEARCH: &[&str] = &["[Enter]done", "[↑↓]choose", "[Esc]clear"];
pub const LANGUAGES: &[&str] = &["[1-7]choose", "[Esc]later", "[q]uit"];
pub const CONFIRM: &[&str] = &["[y]es", "[n]o"];
pub const TEXT: &[&str] = &["[Enter]done", "[Ctrl-U]clear", "[Ctrl-J]new line", "[Esc]back"];

/// For the page of all keys.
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
    ("f", "run the last failure again"),
    ("g", "debug the last failure"),
    ("a", "add a note"),
    ("o", "read your notes and hints"),
    ("r", "reveal the solution"),
    ("d", "drop the attempt"),
    ("m", "start or end a mock interview"),
    ("y", "see the plan for today"),
    ("v", "see your stats and readiness"),
    ("w", "see the write-up"),
    ("L", "choose the language"),
];

/// The key that stands for a practice command, in a sentence.
pub fn for_command(name: &str) -> Option<&'static str> {
    match name {
        "start" => Some("[n]ext"),
        "submit" => Some("[s]ubmit"),
        "reveal" => Some("[r]eveal"),
        "mock" => Some("[m]ock"),
        "today" => Some("toda[y]"),
        "writeup" => Some("[w]rite-up"),
        _ => None,
    }
}

/// The keys side by side, in as many rows as they need.
pub(super) fn rows(keys: &[&str], columns: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for key in keys {
        let key = painted(key);
        match rows.last_mut() {
            Some(row) if width(row) + 1 + width(&key) <= columns => *row += &format!(" {key}"),
            _ => rows.push(key),
        }
    }
    rows
}

fn painted(key: &str) -> String {
    let style = CODE.effects(BOLD.get_effects());
    let (before, rest) = key.split_once('[').unwrap_or(("", key));
    let (letter, after) = rest.split_once(']').unwrap_or((rest, ""));
    format!("{before}{}{after}", paint(style, format!("[{letter}]")))
}
