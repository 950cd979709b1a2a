//! A few lines around the first difference, however long the outputs are.

use std::time::{Duration, Instant};

use similar::{Algorithm, ChangeTag};

use super::{Comparison, is_blank, trim_end};
use crate::support::files::line_at;
use crate::support::text::escape::{clip, visible};

const LINES_BEFORE: usize = 2;
const ROWS_SHOWN: usize = 12;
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
        let start_of =
            |end| text[..end].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let offset = offset.min(text.len());
        let (mut start, mut row) = (start_of(offset), 0);
        let focus = offset - start;
        while start > 0 && row < LINES_BEFORE {
            (start, row) = (start_of(start - 1), row + 1);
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

    fn wrong_line(&self) -> &'a [u8] {
        self.lines.get(self.row).copied().unwrap_or_default()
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
                changed_lines(&old, &new)
            }
        };

        let ink =
            |line: &[u8]| line.iter().copied().filter(|byte| !is_blank(byte)).collect::<Vec<_>>();
        let only_blanks_differ = ink(old.wrong_line()) == ink(new.wrong_line());
        let mut rows = Vec::new();
        for (tag, index) in changes {
            let side = if tag == ChangeTag::Insert { &new } else { &old };
            let focus = if index == side.row { side.focus } else { 0 };
            let spell_out = tag != ChangeTag::Equal && only_blanks_differ;
            let text = draw(side.lines[index], focus, spell_out, mode);
            rows.push(Row { tag, line: side.first_line + index, text });
        }

        let line_start = actual[..mismatch.actual].iter().rposition(|&byte| byte == b'\n');
        let before = &actual[line_start.map_or(0, |at| at + 1)..mismatch.actual];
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

/// Under `tokens`, other lines may differ harmlessly, so only the wrong one is marked.
fn one_line_changed(old: &Window, new: &Window) -> Vec<(ChangeTag, usize)> {
    let mut changes: Vec<_> = (0..old.row).map(|index| (ChangeTag::Equal, index)).collect();
    changes.extend((old.row < old.lines.len()).then_some((ChangeTag::Delete, old.row)));
    changes.extend((new.row < new.lines.len()).then_some((ChangeTag::Insert, new.row)));
    changes
}

fn changed_lines(old: &Window, new: &Window) -> Vec<(ChangeTag, usize)> {
    let (old, new) = (&old.lines, &new.lines);
    // Answers line up by number unless a line was lost or gained; a shortest edit would shift them.
    let mut changes: Vec<_> = if old.len() == new.len() && old.len() < LINES_COMPARED {
        let row = |index| match old[index] == new[index] {
            true => vec![(ChangeTag::Equal, index)],
            false => vec![(ChangeTag::Delete, index), (ChangeTag::Insert, index)],
        };
        (0..old.len()).flat_map(row).collect()
    } else {
        let deadline = Some(Instant::now() + Duration::from_millis(200));
        let edits = similar::capture_diff_slices_deadline(Algorithm::Myers, old, new, deadline);
        let half = ROWS_SHOWN / 3;
        let rows = |edit: &similar::DiffOp| match edit.as_tag_tuple() {
            (similar::DiffTag::Equal, same, _) => {
                same.map(|index| (ChangeTag::Equal, index)).collect()
            }
            (_, gone, come) => {
                let gone = gone.take(half).map(|index| (ChangeTag::Delete, index));
                gone.chain(come.take(half).map(|index| (ChangeTag::Insert, index)))
                    .collect::<Vec<_>>()
            }
        };
        // A long edit is cut short, and what follows a cut would mislead.
        let long = |edit: &similar::DiffOp| {
            edit.tag() != similar::DiffTag::Equal
                && edit.old_range().len().max(edit.new_range().len()) > half
        };
        let shown = edits.iter().position(long).map_or(edits.len(), |first| first + 1);
        edits[..shown].iter().flat_map(rows).collect()
    };
    changes.truncate(ROWS_SHOWN);
    let last_change = changes.iter().rposition(|(tag, _)| *tag != ChangeTag::Equal);
    changes.truncate(last_change.map_or(0, |last| last + 2));
    changes
}

fn draw(line: &[u8], focus: usize, spell_out: bool, mode: Comparison) -> String {
    let shown = if spell_out { line } else { line.strip_suffix(b"\n").unwrap_or(line) };
    let text = visible(clip(shown, focus, WIDTH));
    let text = if spell_out { text.replace(' ', "·") } else { text };
    match mode {
        _ if text.is_empty() => "(blank line)".to_string(),
        Comparison::Exact if !line.ends_with(b"\n") => text + " (no newline)",
        _ => text,
    }
}
