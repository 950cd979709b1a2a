//! The expected or the actual output, from the line of their first difference on.

use super::Comparison;
use super::text::{is_blank, trim_end};
use crate::support::files::line_at;

const LINES_BEFORE: usize = 2;

/// An output whose lines are indexed from 0, which is the line of the difference.
pub struct DiffSide<'a> {
    pub mode: Comparison,
    /// The line number of the difference, and its byte offset in that line.
    pub line: usize,
    pub focus: usize,
    /// A few lines before the difference.
    pub before: Vec<&'a [u8]>,
    /// The number of lines from the difference to the end.
    pub count: usize,
    rest: &'a [u8],
}

impl<'a> DiffSide<'a> {
    pub fn new(text: &'a [u8], offset: usize, mode: Comparison) -> Self {
        // A missing token belongs after the last one, and not on a line of its own.
        let text = if mode.ignores_line_breaks() { trim_end(text) } else { text };
        let offset = offset.min(text.len());
        let start = text[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let mut before: Vec<&[u8]> = lines(&text[..start], mode).rev().take(LINES_BEFORE).collect();
        before.reverse();
        let rest = significant(&text[start..], mode);
        let (line, count) = (line_at(text, start), lines(rest, mode).count());
        DiffSide { mode, line, focus: offset - start, before, count, rest }
    }

    /// Moves on to the line of `other`, if this output has ended before that.
    pub fn align(&mut self, other: &DiffSide<'a>) {
        if self.line < other.line {
            (self.line, self.count, self.rest) = (other.line, 0, b"");
            self.before = other.before.clone();
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = &'a [u8]> {
        lines(self.rest, self.mode)
    }

    pub fn nth(&self, index: usize) -> &'a [u8] {
        self.lines().nth(index).unwrap_or_default()
    }

    pub fn text_from(&self, index: usize) -> &'a [u8] {
        let passed = self.rest.split_inclusive(|&byte| byte == b'\n').take(index);
        &self.rest[passed.map(<[u8]>::len).sum()..]
    }

    pub fn lines_with_text(&self) -> usize {
        self.lines().filter(|line| !trim_end(line).is_empty()).count()
    }

    /// Returns the line of the difference without its blanks.
    pub fn wrong_line_unspaced(&self) -> Vec<u8> {
        self.nth(0).iter().copied().filter(|byte| !is_blank(byte)).collect()
    }
}

fn lines(text: &[u8], mode: Comparison) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(move |line| significant(line, mode))
}

fn significant(text: &[u8], mode: Comparison) -> &[u8] {
    if mode == Comparison::Exact { text } else { trim_end(text) }
}
