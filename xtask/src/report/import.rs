//! What `import` says of a pasted page: all that it stored, and all that it left out.

use super::commands::command_line;
use super::layout::block;
use super::text::{DIM, WARN, paint, text};
use super::writer::Writer;
use crate::authoring::import::examples::{ImportedExamples, Samples};
use crate::authoring::import::page::{Block, Passage, PastedPage, Quote};
use crate::catalogue::pages::STATEMENT;
use crate::catalogue::settings;
use crate::catalogue::workspace::Workspace;
use crate::support::files::shown;
use crate::support::text::escape::{clip, prose, visible};
use crate::support::text::excerpt;
use crate::support::text::names::count;

/// The most samples, and the most passages, that are listed.
const LISTED: usize = 10;
const SAMPLE_LINES: usize = 8;
const QUOTE_BYTES: usize = 160;

pub fn page(
    out: &mut Writer,
    workspace: &Workspace,
    slug: &str,
    page: &PastedPage,
    samples: &Samples,
    imported: &ImportedExamples,
) {
    let (cases, dir) = (&imported.cases, workspace.problem_dir(slug));
    out.errors(&cases.errors);
    let mut text = format!("{slug}: added {}", count(cases.added, "sample"));
    if cases.unchanged > 0 {
        text += &format!(", {} already there", cases.unchanged);
    }
    out.escaped_line(text);
    for case in imported.added.iter().take(LISTED) {
        for (label, data) in [(&*case.name, &case.input), ("  answer", &case.answer)] {
            let lines = excerpt::head(&data.read().unwrap_or_default(), SAMPLE_LINES);
            block(label, lines).into_iter().for_each(|line| out.verbatim(line));
        }
    }
    more(out, imported.added.len(), "sample");

    let mut left_out: Vec<&Passage> = page.left_out.iter().chain(&samples.left_out).collect();
    left_out.sort_by_key(|it| it.lines.start);
    for it in left_out.iter().take(LISTED) {
        out.item("  left out ", passage(it));
    }
    more(out, left_out.len(), "passage");

    if imported.wrote_statement {
        out.escaped_line(format!("  wrote {}", shown(&dir.join(STATEMENT))));
    }
    keys(out, &visible(shown(&dir.join(settings::FILE))), page, imported);
    if imported.wrote_statement {
        for line in page.remarks.lost_powers.iter().take(LISTED) {
            out.warning(format!(
                "{} may have lost a power, as 10^5 becomes 105; fix {STATEMENT} if so",
                quote(line)
            ));
        }
    }
    if samples.signature.is_some() {
        out.escaped_line(text!["  practise it: ", command_line(["practice", "start", slug])]);
        return;
    }
    if page.examples.iter().any(|it| it.input.lines[0].contains(" = ")) {
        out.line("  they are plain text, as the problem was not made with `new --signature`");
    }
    if cases.created {
        out.escaped_line(format!(
            "  solve it in {}",
            shown(&workspace.crate_dir(slug).join("src/main.rs"))
        ));
    }
    out.escaped_line(text!["  judge it:   ", command_line(["test", slug])]);
}

/// Names each key that was set in `file`. A key that changes verdicts comes with its reason.
fn keys(out: &mut Writer, file: &str, page: &PastedPage, imported: &ImportedExamples) {
    let (remarks, mut facts) = (&page.remarks, Vec::new());
    let mut has_freed_order = false;
    for (key, value) in &imported.keys {
        let reason = match *key {
            "any_order" => &remarks.free_order,
            "several_answers" => &remarks.several_answers,
            _ => &None,
        };
        let Some(reason) = reason else {
            facts.push(format!("{key} = {}", prose(value)));
            continue;
        };
        out.item("  set ", format!("`{key} = true` in {file}, because of {}", quote(reason)));
        out.item("      ", "To undo that, make it `false`.");
        if *key == "several_answers" {
            out.item(
                "      ",
                "Any answer but the stored one cannot be judged until you add a checker.",
            );
        } else if imported.has_inner_lists {
            out.item("      ", "If the inner lists may be in any order too, make it `\"nested\"`.");
        }
        has_freed_order |= *key == "any_order";
    }
    if !facts.is_empty() {
        out.item("  set ", format!("{} in {file}", facts.join(", ")));
    }
    if imported.keys.iter().any(|(key, _)| key.contains("_limit_")) {
        page.facts.limits.raised().into_iter().for_each(|change| out.warning(change));
    }
    if !has_freed_order
        && imported.cases.added > 0
        && let Some(sentence) = remarks.free_order.as_ref().or(remarks.other_order.as_ref())
    {
        out.item("  note ", format!("no setting was changed because of {}", quote(sentence)));
    }
}

fn more(out: &mut Writer, all: usize, noun: &str) {
    if all > LISTED {
        out.line(paint(DIM, format!("  … and {}", count(all - LISTED, &format!("more {noun}")))));
    }
}

fn quote(Quote { line, text }: &Quote) -> String {
    format!("line {line}, \"{}\"", clipped(text))
}

fn clipped(text: &str) -> String {
    prose(&String::from_utf8_lossy(&clip(text.trim().as_bytes(), 0, QUOTE_BYTES)))
}

pub fn passage(Passage { lines, first_line }: &Passage) -> String {
    let first_line = clipped(first_line);
    match lines.len() {
        1 => format!("line {}, \"{first_line}\"", lines.start),
        _ => format!("lines {} to {}, from \"{first_line}\"", lines.start, lines.end - 1),
    }
}

/// Shows an answer, and marks its lines from the index `doubtful` on.
pub fn doubt(out: &mut Writer, answer: &Block, doubtful: usize) {
    for index in answer.extent().filter(|index| index.abs_diff(doubtful) < SAMPLE_LINES) {
        let mark = if index >= doubtful { paint(WARN, "? ") } else { "  ".into() };
        let number = paint(DIM, format!("{:>4} ", answer.line + index));
        out.verbatim(text![number, mark, clipped(&answer.lines[index])]);
    }
}
