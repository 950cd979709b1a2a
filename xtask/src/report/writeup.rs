//! An attempt's write-up, the candidate's notes, and what `keep` says. Each is given as text.

use super::command_line::command_line;
use super::practice::language_name;
use super::style::{BOLD, DIM, memory, ms, paint, span};
use super::wrap;
use crate::catalogue::pages::fenced;
use crate::catalogue::settings::Level;
use crate::practice::attempt::{AWAY_SECONDS, Attempt, State};
use crate::practice::session::keep::{Kept, Version};
use crate::practice::session::writeup::{Note, Writeup};
use crate::support::files::shown;
use crate::support::text::escape::{markdown, prose, visible};

/// The whole page, in Markdown.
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
        add("Language", language_name(*language));
    }
    let state = match attempt.state {
        State::Solved => "solved",
        State::Dropped => "dropped",
        State::OutOfTime => "not solved within a mock",
        State::Running | State::Paused => "still open",
    };
    add("Attempt", format!("{}, {state}", attempt.number));
    if let (Some(design), Some(rest)) = (attempt.design_seconds, attempt.implementation_seconds()) {
        add("Design", span(design));
        add("Implementation", span(rest));
    }
    let mut total = span(attempt.seconds);
    if attempt.interrupted {
        total += &format!(", less a gap of over {}", span(AWAY_SECONDS));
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
    let is_whole = !source.contains([' ', '<', '>']) && visible(source) == source;
    if is_address && is_whole { format!("<{source}>") } else { markdown(source) }
}

fn submits(attempt: &Attempt) -> String {
    let mut table = "| after | verdict | CPU time | memory |\n|---|---|---|---|".to_string();
    for (seconds, submit) in &attempt.submits {
        let verdict = match submit.verdict() {
            Some(verdict) => verdict.phrase().to_string(),
            None => markdown(&submit.code),
        };
        let (cpu, memory) = (submit.cpu.map_or("-".to_string(), ms), memory(submit.memory_kib));
        table += &format!("\n| {} | {verdict} | {cpu} | {memory} |", span(*seconds));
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

/// Under each problem's slug, wrapped to `columns`.
pub fn notes(notes: &[Note], columns: Option<usize>) -> String {
    if notes.is_empty() {
        let command = command_line(["practice", "note", "TEXT"]);
        return format!("There are no notes yet. To keep one: {command}");
    }
    let mut problems = Vec::new();
    for notes in notes.chunk_by(|one, next| one.slug == next.slug) {
        let mut lines = vec![paint(BOLD, visible(&notes[0].slug))];
        for note in notes {
            let attempt = paint(DIM, format!("(attempt {})", note.attempt));
            lines.push(wrap::hanging("- ", &format!("{} {attempt}", prose(&note.text)), columns));
        }
        problems.push(lines.join("\n"));
    }
    problems.join("\n\n")
}

pub fn kept(kept: &Kept) -> String {
    let (path, file) = (visible(shown(&kept.path)), visible(shown(&kept.file)));
    let mut text = format!("Kept as {}, in {path}.\n", kept.name);
    match kept.version {
        Version::Only => {}
        Version::Accepted => {
            text += &format!("It is the code that was accepted, without later edits to {file}.\n")
        }
        Version::Edited => text += &format!("It is {file} as you have edited it since.\n"),
    }
    if let Some(old) = &kept.old_reference {
        text += &format!("The reference that it replaces is in {}.\n", visible(shown(old)));
    }
    text + &format!("Judge it: {}", command_line(["test", &kept.slug]))
}
