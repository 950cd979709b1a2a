//! A few lines around the first difference, however long the outputs are.

use std::time::{Duration, Instant};

use similar::{Algorithm, ChangeTag, DiffTag};

use super::{Comparison, is_blank, trim_end};
use crate::support::files::line_at;
use crate::support::text::escape::{clip, visible};

const LINES_BEFORE: usize = 2;
const ROWS_SHOWN: usize = 12;
/// Of the lines that one edit deletes, and again of those that it inserts.
const ROWS_PER_EDIT: usize = 4;
/// Well beyond what is shown, so that the window's edge never passes for a difference.
const LINES_COMPARED: usize = 50;
const WIDTH: usize = 72;

#[derive(Clone)]
pub struct Diff {
    /// Where the actual output first goes wrong, counted from 1.
    pub line: usize,
    pub column: usize,
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub tag: ChangeTag,
    pub line: usize,
    /// Clipped and escaped.
    pub text: String,
}

/// One output, from a little before the first difference.
struct Window<'a> {
    first_line: usize,
    lines: Vec<&'a [u8]>,
    /// The difference: an index in `lines`, or just past them, and a byte in that line.
    row: usize,
    focus: usize,
}

impl<'a> Window<'a> {
    fn new(text: &'a [u8], offset: usize, mode: Comparison) -> Self {
        let text = if mode == Comparison::Exact { text } else { trim_end(text) };
        let offset = offset.min(text.len());
        let (mut start, mut row) = (line_start(text, offset), 0);
        let focus = offset - start;
        while start > 0 && row < LINES_BEFORE {
            start = line_start(text, start - 1);
            row += 1;
        }
        let lines = text[start..].split_inclusive(|&byte| byte == b'\n').take(LINES_COMPARED);
        let lines = lines.map(|line| if mode == Comparison::Exact { line } else { trim_end(line) });
        Window { first_line: line_at(text, start), lines: lines.collect(), row, focus }
    }

    /// The same lines as `other` by number, for an output that ends before the difference.
    fn align(&mut self, other: &Window) {
        let skipped = other.first_line.saturating_sub(self.first_line).min(self.lines.len());
        self.lines.drain(..skipped);
        self.first_line += skipped;
        self.row = self.row.saturating_sub(skipped);
    }

    /// The line with the difference, less its blanks.
    fn wrong_line_unspaced(&self) -> Vec<u8> {
        let line = self.lines.get(self.row).copied().unwrap_or_default();
        line.iter().copied().filter(|byte| !is_blank(byte)).collect()
    }
}

impl Diff {
    /// `None` if the outputs count as the same.
    pub fn between(mode: Comparison, expected: &[u8], actual: &[u8]) -> Option<Diff> {
        let mismatch = mode.mismatch(expected, actual)?;
        let mut old = Window::new(expected, mismatch.expected, mode);
        let mut new = Window::new(actual, mismatch.actual, mode);
        let changes = match mode {
            Comparison::Tokens { .. } => one_line_changed(&old, &new),
            _ => {
                old.align(&new);
                new.align(&old);
                changed_lines(&old.lines, &new.lines)
            }
        };

        let only_blanks_differ = old.wrong_line_unspaced() == new.wrong_line_unspaced();
        let mut rows = Vec::new();
        for (tag, index) in changes {
            let side = if tag == ChangeTag::Insert { &new } else { &old };
            let focus = if index == side.row { side.focus } else { 0 };
            let spell_out = tag != ChangeTag::Equal && only_blanks_differ;
            let text = draw(side.lines[index], focus, spell_out, mode);
            rows.push(Row { tag, line: side.first_line + index, text });
        }

        let before = &actual[line_start(actual, mismatch.actual)..mismatch.actual];
        let mut line = line_at(actual, mismatch.actual);
        let mut column = 1 + before.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        if rows.iter().all(|row| row.tag != ChangeTag::Insert)
            && mismatch.actual >= trim_end(actual).len()
        {
            (line, column) = (new.first_line + new.lines.len(), 1);
            let text = if actual.is_empty() { "(no output)" } else { "(the output ends here)" };
            rows.push(Row { tag: ChangeTag::Insert, line, text: text.to_string() });
        }
        Some(Diff { line, column, rows })
    }
}

/// Where the line that holds byte `offset` starts.
fn line_start(text: &[u8], offset: usize) -> usize {
    text[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)
}

/// Under `tokens`, other lines may differ harmlessly, so only the wrong one is marked.
fn one_line_changed(old: &Window, new: &Window) -> Vec<(ChangeTag, usize)> {
    let mut changes: Vec<_> = (0..old.row).map(|index| (ChangeTag::Equal, index)).collect();
    if old.row < old.lines.len() {
        changes.push((ChangeTag::Delete, old.row));
    }
    if new.row < new.lines.len() {
        changes.push((ChangeTag::Insert, new.row));
    }
    changes
}

/// Each row to show: its tag, and its index in `new` if it is inserted, or else in `old`.
fn changed_lines(old: &[&[u8]], new: &[&[u8]]) -> Vec<(ChangeTag, usize)> {
    let mut changes = Vec::new();
    // Answers line up by number unless a line was lost or gained; a shortest edit would shift them.
    if old.len() == new.len() && old.len() < LINES_COMPARED {
        for index in 0..old.len() {
            if old[index] == new[index] {
                changes.push((ChangeTag::Equal, index));
            } else {
                changes.extend([(ChangeTag::Delete, index), (ChangeTag::Insert, index)]);
            }
        }
    } else {
        let deadline = Some(Instant::now() + Duration::from_millis(200));
        for edit in similar::capture_diff_slices_deadline(Algorithm::Myers, old, new, deadline) {
            if edit.tag() == DiffTag::Equal {
                changes.extend(edit.old_range().map(|index| (ChangeTag::Equal, index)));
                continue;
            }
            changes.extend(edit.old_range().take(ROWS_PER_EDIT).map(|at| (ChangeTag::Delete, at)));
            changes.extend(edit.new_range().take(ROWS_PER_EDIT).map(|at| (ChangeTag::Insert, at)));
            // A long edit is cut short, and what follows a cut would mislead.
            if edit.old_range().len().max(edit.new_range().len()) > ROWS_PER_EDIT {
                break;
            }
        }
    }
    changes.truncate(ROWS_SHOWN);
    let last_change = changes.iter().rposition(|(tag, _)| *tag != ChangeTag::Equal);
    changes.truncate(last_change.map_or(0, |last| last + 2));
    changes
}

fn draw(line: &[u8], focus: usize, spell_out: bool, mode: Comparison) -> String {
    let shown = if spell_out { line } else { line.strip_suffix(b"\n").unwrap_or(line) };
    let text = visible(clip(shown, focus, WIDTH));
    let text = if spell_out { text.replace(' ', "·") } else { text };
    if text.is_empty() {
        return "(blank line)".to_string();
    }
    if mode == Comparison::Exact && !line.ends_with(b"\n") { text + " (no newline)" } else { text }
}
