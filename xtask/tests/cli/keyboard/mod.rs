//! The keyboard mode, on a real pseudo-terminal.
#![cfg(unix)]
#![allow(unsafe_code)]

mod evening;
mod player;
mod questions;
mod saves;
mod terminal;

use crate::support::Sandbox;

const ATTEMPT: &str = "practice/sum/attempt-1.rs";
const ESCAPE: &str = "\x1b";

/// With an attempt at `sum` whose clock runs.
fn started() -> Sandbox {
    let sandbox = Sandbox::whole_problem();
    sandbox.write("problems/sum/notes.md", "## Hints\n\n1. Add them up.\n2. Use a loop.\n");
    sandbox.xtask("practice start sum").exits(0);
    sandbox
}

/// The history's events, with blanks between them.
fn events(sandbox: &Sandbox) -> String {
    let mut events = Vec::new();
    for line in sandbox.read("practice/history.jsonl").lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        events.push(record["event"].as_str().unwrap().to_string());
    }
    events.join(" ")
}
