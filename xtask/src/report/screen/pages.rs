//! The pages that only the keyboard mode has.

use std::path::Path;

use super::keys;
use crate::language::Language;
use crate::practice::session::overview::{HelpSoFar, StatementView, Writeup};
use crate::practice::session::start::Started;
use crate::report::Writer;
use crate::report::commands::command_line;
use crate::report::layout::{pad, table};
use crate::report::text::{BOLD, CODE, DIM, Text, paint, text};
use crate::report::{catalogue, markdown, practice, writeup};
use crate::support::files::shown;
use crate::support::text::escape::{prose, visible};

pub fn all_keys(out: &mut Writer, folder: &Path) {
    let mut entries = Vec::new();
    for (key, meaning) in keys::ALL {
        entries.push(text![pad(paint(CODE, key), 3), " ", meaning]);
    }
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let mut pairs = Vec::new();
    for (index, entry) in left.iter().enumerate() {
        pairs.push(vec![text![entry, "  "], right.get(index).cloned().unwrap_or_default()]);
    }
    let side_by_side = table(&pairs);
    let fits = side_by_side.iter().all(|row| Some(row.width()) <= out.columns());
    out.verbatim(Text::join(if fits { side_by_side } else { entries }, "\n"));
    out.line(paint(DIM, "\nA hint, a reveal, a drop, a skip and a mock ask first."));
    out.line(paint(DIM, "The statement is beside your file too, as statement.md."));
    out.line(paint(DIM, completion_tip(folder)));
}

pub fn welcome(out: &mut Writer) {
    out.line("Welcome. Your answers here shape the plan for each day, and [P] changes it later.");
}

/// Shows why an attempt has just started, and then its statement.
pub fn started(out: &mut Writer, started: &Started) {
    practice::start_details(out, started);
    catalogue::statement_on_screen(
        out,
        &started.problem,
        &started.statement,
        started.calls.as_ref(),
    );
    practice::language_details(out, started);
}

pub fn problem(out: &mut Writer, reading: &StatementView) {
    catalogue::statement_on_screen(
        out,
        &reading.problem,
        &reading.statement,
        reading.calls.as_ref(),
    );
    if let Some(time) = reading.scaled_limit {
        out.line(practice::scaled_limit(time));
    }
}

pub fn help_so_far(out: &mut Writer, HelpSoFar { notes, hints }: &HelpSoFar) {
    out.line(paint(BOLD, "Your notes"));
    for note in notes {
        out.item("- ", prose(note));
    }
    if notes.is_empty() {
        out.line("None on this problem yet. [a] adds one.");
    }
    for (number, hint) in (1..).zip(hints) {
        let source = format!("## Hint {number}\n{hint}");
        out.line(text!["\n", markdown::render(&source, out.columns())]);
    }
}

pub fn writeup(out: &mut Writer, writeup: &Writeup) {
    let command = command_line(["practice", "writeup"]);
    out.line(paint(DIM, text!["As Markdown, to keep: ", command, "\n"]));
    out.verbatim(markdown::render(&writeup::page(writeup), out.columns()));
}

/// Says how to edit the attempt at `path`, which is in the practice `folder`.
pub fn how_to_edit(path: &Path, folder: &Path) -> String {
    if Language::of(path) == Some(Language::Rust) {
        format!("Each save runs the samples. {}", completion_tip(folder))
    } else {
        "Each save runs the samples. [e] opens the file, or use your own editor.".to_string()
    }
}

/// The attempts are a separate Cargo workspace, which rust-analyzer does not find from the root.
fn completion_tip(folder: &Path) -> String {
    format!("For Rust's completion, open the folder {}/", visible(shown(folder)))
}
