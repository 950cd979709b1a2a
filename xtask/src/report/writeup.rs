//! The output of `practice writeup`, `practice notes` and `practice keep`.

use super::commands::command_line;
use super::format::{duration, memory, ms};
use super::text::{BOLD, DIM, paint, text};
use super::writer::Writer;
use crate::catalogue::pages::fenced;
use crate::catalogue::settings::Level;
use crate::practice::attempt::{AWAY_SECONDS, Attempt, AttemptState};
use crate::practice::session::keep::{Kept, KeptVersion};
use crate::practice::session::overview::{Note, Writeup};
use crate::support::files::shown;
use crate::support::text::escape::{markdown, prose, visible};

/// Returns an attempt's write-up, in Markdown.
pub fn page(writeup: &Writeup) -> String {
    let title = writeup.settings.title.as_ref().unwrap_or(&writeup.slug);
    let mut parts = vec![format!("# {}", markdown(title)), facts(writeup), "## Idea".to_string()];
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

fn facts(Writeup { settings, attempt, language, .. }: &Writeup) -> String {
    let mut facts = Vec::new();
    let mut add = |label: &str, text: String| facts.push(format!("- **{label}:** {text}"));
    if let Some(source) = &settings.source {
        add("Link", link(source));
    }
    if let Some(level) = settings.level {
        add("Level", format!("{level} ({})", Level::of(level)));
    }
    if !settings.topics.is_empty() {
        add("Topics", markdown(&settings.topics.join(", ")));
    }
    if !settings.like.is_empty() {
        add("Like", markdown(&settings.like.join("; ")));
    }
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
    let is_address = source.starts_with("https://") || source.starts_with("http://");
    let is_plain = !source.contains([' ', '<', '>']) && visible(source) == source;
    if is_address && is_plain { format!("<{source}>") } else { markdown(source) }
}

fn submits(attempt: &Attempt) -> String {
    let mut table = "| after | verdict | CPU time | memory |\n|---|---|---|---|".to_string();
    for (seconds, submit) in &attempt.submits {
        let verdict = match submit.verdict() {
            Some(verdict) => verdict.phrase().to_string(),
            None => markdown(&submit.code),
        };
        let (cpu, memory) = (submit.cpu.map_or("-".to_string(), ms), memory(submit.memory_kib));
        table += &format!("\n| {} | {verdict} | {cpu} | {memory} |", duration(*seconds));
    }
    table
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
