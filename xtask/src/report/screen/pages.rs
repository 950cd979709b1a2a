//! The pages that only the keyboard mode has.

use std::path::Path;

use clap::ValueEnum;

use super::keys;
use crate::language::Language;
use crate::practice::session::overview::{HelpSoFar, Reading};
use crate::practice::session::start::Started;
use crate::practice::session::writeup::Writeup;
use crate::report::command_line::command_line;
use crate::report::style::{BOLD, CODE, DIM, pad, paint, table, width};
use crate::report::{self, catalogue, item, line, markdown, practice, verbatim};
use crate::support::files::shown;
use crate::support::text::escape::{prose, visible};

pub fn all_keys(folder: &Path) {
    let mut entries = Vec::new();
    for (key, meaning) in keys::ALL {
        entries.push(format!("{} {meaning}", pad(&paint(CODE, key), 3)));
    }
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let mut pairs = Vec::new();
    for (index, entry) in left.iter().enumerate() {
        pairs.push(vec![format!("{entry}  "), right.get(index).cloned().unwrap_or_default()]);
    }
    let side_by_side = table(&pairs);
    let fits = side_by_side.iter().all(|row| Some(width(row)) <= report::columns());
    verbatim(if fits { side_by_side.join("\n") } else { entries.join("\n") });
    line(paint(DIM, "\nA hint, a reveal, a drop and a mock ask first."));
    line(paint(DIM, "The statement is beside your file too, as statement.md."));
    line(paint(DIM, completion(folder)));
}

pub fn languages() {
    line(paint(BOLD, "Which language do you practise in?\n"));
    for (number, &language) in (1..).zip(Language::value_variants()) {
        verbatim(format!("  {}  {}", paint(CODE, number), practice::language_name(language)));
    }
    line(paint(DIM, "\nNew attempts start in it. [L] changes it at any time."));
}

/// The statement of an attempt that has just begun, under what there is to say about that.
pub fn started(started: &Started) {
    practice::circumstances(started);
    line("");
    catalogue::statement(&started.problem, &started.statement, started.calls.as_ref(), false);
}

pub fn problem(reading: &Reading) {
    if let Some(time) = reading.fair_time {
        line(format!("{}\n", practice::fair_time(time)));
    }
    catalogue::statement(&reading.problem, &reading.statement, reading.calls.as_ref(), false);
}

pub fn help_so_far(HelpSoFar { notes, hints }: &HelpSoFar) {
    line(paint(BOLD, "Your notes"));
    for note in notes {
        item("- ", prose(note));
    }
    if notes.is_empty() {
        line("None on this problem yet. [a] adds one.");
    }
    for (number, hint) in (1..).zip(hints) {
        line(format!("\n{}", markdown::render(&format!("## Hint {number}\n{hint}"))));
    }
}

pub fn writeup(writeup: &Writeup) {
    let command = command_line(["practice", "writeup"]);
    line(paint(DIM, format!("As Markdown, to keep: {command}\n")));
    verbatim(markdown::render(&report::writeup::page(writeup)));
}

/// What to do with an attempt's file, which lies in the practice `folder`.
pub fn how_to_edit(path: &Path, folder: &Path) -> String {
    if Language::of(path) == Some(Language::Rust) {
        format!("Each save runs the samples. {}", completion(folder))
    } else {
        "Each save runs the samples. [e] opens the file, or use your own editor.".to_string()
    }
}

/// The attempts are a Cargo workspace of their own, which rust-analyzer misses from the root.
fn completion(folder: &Path) -> String {
    format!("For Rust's completion, open the folder {}/", visible(shown(folder)))
}
