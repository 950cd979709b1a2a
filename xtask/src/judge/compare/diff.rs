//! A few lines around the first difference, however long the outputs are.

use similar::ChangeTag;

use super::choice::{self, Choice};
use super::side::DiffSide;
use super::text::trim_end;
use super::{Comparison, Unmatched};
use crate::catalogue::settings::AnyOrder;
use crate::support::files::line_at;
use crate::support::text::escape::{clip, visible};
use crate::support::text::excerpt::{left_out, length_note};

const WIDTH: usize = 72;

#[derive(Clone)]
pub struct Diff {
    /// Where the actual output first goes wrong, counted from 1.
    pub line: usize,
    pub column: usize,
    pub rows: Vec<Row>,
    /// The output is the expected one, with other lines of text among it.
    pub only_extra_lines: bool,
    /// Set if the difference is in a list that may be in any order.
    pub unmatched: Option<Unmatched>,
    /// Set if the output has the right values in another order.
    pub order_needed: Option<AnyOrder>,
}

#[derive(Clone)]
pub enum Row {
    /// A line of an output, clipped and escaped.
    Line { tag: ChangeTag, line: usize, text: String },
    /// A note that says what is left out here.
    Cut(String),
}

impl Diff {
    /// Returns `None` if the outputs count as equal.
    pub fn between(mode: Comparison, expected: &[u8], actual: &[u8]) -> Option<Diff> {
        let (mismatch, unmatched) = mode.compare(expected, actual)?;
        let mut old = DiffSide::new(expected, mismatch.expected, mode);
        let mut new = DiffSide::new(actual, mismatch.actual, mode);
        if !mode.ignores_line_breaks() {
            old.align(&new);
            new.align(&old);
        }

        let mut rows = Vec::new();
        let first_line = old.line - old.before.len();
        for (line, text) in (first_line..).zip(&old.before) {
            rows.push(Row::Line { tag: ChangeTag::Equal, line, text: draw(text, 0, false, mode) });
        }
        let matched = choice::search(&old, &new);
        rows.extend(draw_rows(&choice::choose(&old, &new, &matched), &old, &new));

        let mut line = line_at(actual, mismatch.actual);
        let before = actual[..mismatch.actual].rsplit(|&byte| byte == b'\n').next()?;
        let mut column = 1 + before.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        if new.count == 0 {
            let printed = if mode == Comparison::Exact { actual } else { trim_end(actual) };
            (line, column) = (printed.split_inclusive(|&byte| byte == b'\n').count() + 1, 1);
            let text = if actual.is_empty() { "(no output)" } else { "(the output ends here)" };
            rows.push(Row::Line { tag: ChangeTag::Insert, line, text: text.to_string() });
        }
        let only_extra_lines =
            matched.count == old.count && new.lines_with_text() > old.lines_with_text();
        let order_needed = mode.order_needed(expected, actual);
        Some(Diff { line, column, rows, only_extra_lines, unmatched, order_needed })
    }
}

/// Formats the chosen lines, with a note wherever others are skipped.
fn draw_rows(choices: &[Choice], old: &DiffSide, new: &DiffSide) -> Vec<Row> {
    let only_blanks_differ = old.wrong_line_unspaced() == new.wrong_line_unspaced();
    let row = |tag, side: &DiffSide, index| {
        let focus = if index == 0 { side.focus } else { 0 };
        let show_blanks = tag != ChangeTag::Equal && only_blanks_differ;
        let text = draw(side.nth(index), focus, show_blanks, side.mode);
        Row::Line { tag, line: side.line + index, text }
    };

    let mut rows = Vec::new();
    let (mut next_old, mut next_new) = (0, 0);
    for &choice in choices {
        if let Choice::Expected(index) | Choice::Both { expected: index, .. } = choice {
            mark_cut(&mut rows, index - next_old, "expected line");
            next_old = index + 1;
        }
        if let Choice::Actual(index) | Choice::Both { actual: index, .. } = choice {
            mark_cut(&mut rows, index - next_new, "printed line");
            next_new = index + 1;
        }
        rows.push(match choice {
            Choice::Expected(index) => row(ChangeTag::Delete, old, index),
            Choice::Actual(index) => row(ChangeTag::Insert, new, index),
            Choice::Both { expected, .. } => row(ChangeTag::Equal, old, expected),
        });
    }
    if old.mode.mismatch(old.text_from(next_old), new.text_from(next_new)).is_some() {
        mark_cut(&mut rows, old.count - next_old, "expected line");
        mark_cut(&mut rows, new.count - next_new, "printed line");
    }
    rows
}

fn mark_cut(rows: &mut Vec<Row>, count: usize, thing: &str) {
    if count > 0 {
        rows.push(Row::Cut(left_out(count, thing)));
    }
}

fn draw(line: &[u8], focus: usize, show_blanks: bool, mode: Comparison) -> String {
    let shown = if show_blanks { line } else { line.strip_suffix(b"\n").unwrap_or(line) };
    let text = visible(clip(shown, focus, WIDTH));
    let text = if show_blanks { text.replace(' ', "·") } else { text };
    if text.is_empty() {
        return "(blank line)".to_string();
    }
    let text = text + &length_note(shown, WIDTH);
    if mode == Comparison::Exact && !line.ends_with(b"\n") { text + " (no newline)" } else { text }
}
