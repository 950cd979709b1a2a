//! The output of `writeup`, `practice writeup`, `practice notes` and `practice keep`.

use std::io::IsTerminal;

use super::bench;
use super::commands::command_line;
use super::format::{duration, memory, ms};
use super::text::{BOLD, DIM, paint, text};
use super::writer::Writer;
use crate::analysis::bench::BenchResult;
use crate::catalogue::pages::fenced;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::{Level, Settings};
use crate::practice::attempt::{AWAY_SECONDS, Attempt, AttemptState};
use crate::practice::session::keep::{Kept, KeptVersion};
use crate::practice::session::overview::{Note, Writeup};
use crate::support::files::shown;
use crate::support::text::escape::{markdown, prose, visible};

/// Returns an attempt's write-up, in Markdown.
pub fn page(writeup: &Writeup) -> String {
    let mut parts =
        vec![opening(&writeup.slug, &writeup.settings) + &facts(writeup), "## Idea".to_string()];
    if let Some(code) = &writeup.code {
        let tag = writeup.language.map(|language| language.name()).unwrap_or_default();
        parts.push(format!("## Code\n\n{}", fenced(&tag, code.trim_end())));
    }
    if !writeup.attempt.submits.is_empty() {
        parts.push(format!("## Submits\n\n{}", submits(&writeup.attempt)));
    }
    if !writeup.notes.is_empty() {
        parts.push(format!("## Notes\n\n{}", notes_in_page(writeup)));
    }
    parts.push("## Review\n".to_string());
    parts.join("\n\n")
}

/// Returns a problem's write-up, in Markdown. `code` has each solver's, in the order of `figures`.
pub fn problem_page(
    problem: &Problem,
    notes: Option<&str>,
    figures: &[BenchResult],
    code: &[String],
) -> String {
    let mut parts = vec![opening(&problem.slug, &problem.settings).trim_end().to_string()];
    parts.extend(notes.map(String::from));
    for (entry, code) in figures.iter().zip(code) {
        parts.push(format!("## {}\n\n{}", markdown(entry.solver), fenced("rust", code.trim_end())));
    }
    let has_solve = figures.iter().any(|entry| entry.in_solve.is_some());
    let mut rows = Vec::new();
    for entry in figures {
        let timing = entry.largest.worst();
        let cpu = timing.map_or(bench::why_untimed(entry).to_string(), |it| ms(it.median));
        let mut row =
            vec![markdown(entry.solver), memory(timing.and_then(|it| it.memory_kib)), cpu];
        row.extend(has_solve.then(|| entry.in_solve.map_or("-".to_string(), ms)));
        rows.push(row);
    }
    let header = ["solver", "memory", "CPU time", "in solve"];
    parts.push(format!(
        "## Time and memory\n\n{}",
        table(&header[..3 + usize::from(has_solve)], &rows)
    ));
    parts.extend(bench::method(figures));
    parts.join("\n\n") + "\n"
}

/// Prints a page. A file gets the code unchanged, but a terminal must not get its control characters.
pub fn print(out: &mut Writer, page: &str) {
    if std::io::stdout().is_terminal() {
        out.document(page.split('\n').map(prose).collect::<Vec<_>>().join("\n"));
    } else {
        out.document(page);
    }
}

/// The title, and the start of a list of facts.
fn opening(slug: &str, settings: &Settings) -> String {
    let mut text = format!("# {}\n\n", markdown(settings.title.as_deref().unwrap_or(slug)));
    let joined = |items: &[String], separator| {
        Some(markdown(&items.join(separator))).filter(|it| !it.is_empty())
    };
    let facts = [
        ("Number", settings.number.as_deref().map(markdown)),
        ("Link", settings.source.as_deref().map(link)),
        ("Level", settings.level.map(|level| format!("{level} ({})", Level::of(level)))),
        ("Topics", joined(&settings.topics, ", ")),
        ("Like", joined(&settings.like, "; ")),
    ];
    for (label, value) in facts {
        text.extend(value.map(|value| fact(label, &value) + "\n"));
    }
    text
}

fn fact(label: &str, text: &str) -> String {
    format!("- **{label}:** {text}")
}

/// Formats cells that are Markdown already.
pub(super) fn table(header: &[&str], rows: &[Vec<String>]) -> String {
    let mut text = format!("| {} |\n|{}", header.join(" | "), "---|".repeat(header.len()));
    for row in rows {
        text += &format!("\n| {} |", row.join(" | "));
    }
    text
}

fn facts(Writeup { attempt, language, .. }: &Writeup) -> String {
    let mut facts = Vec::new();
    let mut add = |label: &str, text: String| facts.push(fact(label, &text));
    if let Some(language) = language {
        add("Language", language.title().to_string());
    }
    let state = match attempt.state {
        AttemptState::Solved => "solved",
        AttemptState::Dropped => "dropped",
        AttemptState::OutOfTime => "not solved within a mock",
        AttemptState::Running | AttemptState::Paused => "still open",
    };
    add("Attempt", format!("{}, {state}", attempt.number));
    if let (Some(design), Some(rest)) = (attempt.design_seconds, attempt.implementation_seconds()) {
        add("Design", duration(design));
        add("Implementation", duration(rest));
    }
    let mut total = duration(attempt.seconds);
    if attempt.interrupted {
        total += &format!(", less a gap of over {}", duration(AWAY_SECONDS));
    }
    add("Total time", total);
    let shown = if attempt.revealed { ", and the solution was shown" } else { "" };
    add("Hints", format!("{}{shown}", attempt.hints));
    if let Some(accepted) = attempt.accepted() {
        if let Some(cpu) = accepted.cpu {
            add("CPU time", ms(cpu));
        }
        if accepted.memory_kib.is_some() {
            add("Memory", memory(accepted.memory_kib));
        }
    }
    facts.join("\n")
}

fn link(source: &str) -> String {
    if is_address(source) { format!("<{source}>") } else { markdown(source) }
}

pub(super) fn is_address(source: &str) -> bool {
    let is_plain = !source.contains([' ', '<', '>']) && visible(source) == source;
    is_plain && (source.starts_with("https://") || source.starts_with("http://"))
}

fn submits(attempt: &Attempt) -> String {
    let mut rows = Vec::new();
    for (seconds, submit) in &attempt.submits {
        let verdict = match submit.verdict() {
            Some(verdict) => verdict.phrase().to_string(),
            None => markdown(&submit.code),
        };
        let (cpu, memory) = (submit.cpu.map_or("-".to_string(), ms), memory(submit.memory_kib));
        rows.push(vec![duration(*seconds), verdict, cpu, memory]);
    }
    table(&["after", "verdict", "CPU time", "memory"], &rows)
}

fn notes_in_page(writeup: &Writeup) -> String {
    let mut items = Vec::new();
    for note in &writeup.notes {
        let mut item = format!("- {}", markdown(&note.text));
        if note.attempt != writeup.attempt.number {
            item += &format!(" (attempt {})", note.attempt);
        }
        items.push(item);
    }
    items.join("\n")
}

/// Lists notes under the slug of their problem.
pub fn notes(out: &mut Writer, notes: &[Note]) {
    if notes.is_empty() {
        let command = command_line(["practice", "note", "TEXT"]);
        out.verbatim(text!["There are no notes yet. To keep one: ", command]);
    }
    for (index, notes) in notes.chunk_by(|one, next| one.slug == next.slug).enumerate() {
        if index > 0 {
            out.line("");
        }
        out.verbatim(paint(BOLD, visible(&notes[0].slug)));
        for note in notes {
            let attempt = paint(DIM, format!("(attempt {})", note.attempt));
            out.item("- ", text![prose(&note.text), " ", attempt]);
        }
    }
}

pub fn kept(out: &mut Writer, kept: &Kept) {
    let (path, file) = (visible(shown(&kept.path)), visible(shown(&kept.file)));
    let mut text = format!("Kept as {}, in {path}.\n", kept.name);
    match kept.version {
        KeptVersion::Only => {}
        KeptVersion::Accepted => {
            text += &format!("It is the code that was accepted, without later edits to {file}.\n")
        }
        KeptVersion::Edited => text += &format!("It is {file} as you have edited it since.\n"),
    }
    if let Some(old) = &kept.old_reference {
        text += &format!("The reference that it replaces is in {}.\n", visible(shown(old)));
    }
    out.line(text![text, "Judge it: ", command_line(["test", &kept.slug])]);
}
