//! Finds the error in what a program wrote to stderr.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::{left_out, lines};
use crate::support::text::escape::{clip, visible_lines};

/// The most bytes of one line that are shown.
const LINE_WIDTH: usize = 240;
const FIRST_LINES: usize = 2;
const LAST_LINES: usize = 12;
const LINES_AFTER_HEADLINE: usize = 5;
/// The last errors are shown too, because a chain of errors ends with its cause.
const LAST_HEADLINES: usize = 3;
const FRAMES_SHOWN: usize = 3;
/// The bytes kept before an error marker, which may follow the name of a file or a thread.
const LEAD_BYTES: usize = 60;
/// Reading megabytes line by line would take seconds, so only parts of this size are read.
const PART_BYTES: usize = 64 << 10;
/// How far from the end an error is searched for. No report is longer, even with many threads.
const SEARCHED_BYTES: usize = 16 << 20;

/// The words with which runtimes and sanitizers start an error, or say where it happened.
const ERROR_MARKERS: [&str; 15] = [
    "Exception in thread ",
    "Caused by: ",
    "Traceback (most recent",
    "panicked at ",
    "has overflowed its stack",
    "panic: ",
    "fatal error: ",
    "[running]:",
    "FATAL ERROR: ",
    "terminate called",
    "Assertion ",
    ": runtime error: ",
    "==ERROR: ",
    "Sanitizer: ",
    "SUMMARY: ",
];

/// A program's stderr: all of it in `head` if it is short, or else its start and its end.
#[derive(Debug, Default, PartialEq)]
pub struct CapturedStderr {
    pub head: Vec<u8>,
    /// How many bytes were dropped between `head` and `tail`.
    pub dropped: usize,
    pub tail: Vec<u8>,
}

impl From<Vec<u8>> for CapturedStderr {
    fn from(head: Vec<u8>) -> Self {
        CapturedStderr { head, ..CapturedStderr::default() }
    }
}

impl CapturedStderr {
    /// Returns how many bytes the program wrote, including the dropped ones.
    pub fn bytes_written(&self) -> usize {
        self.head.len() + self.dropped + self.tail.len()
    }

    /// Returns the kept text, with a line break where bytes were dropped.
    pub fn text(&self) -> Cow<'_, str> {
        let head = String::from_utf8_lossy(&self.head);
        if self.dropped == 0 { head } else { head + "\n" + String::from_utf8_lossy(&self.tail) }
    }

    /// Returns all of a short text. From a long one, returns its start, the first error in its
    /// middle, and its end.
    fn parts_to_read(&self) -> Vec<Part<'_>> {
        let head = Part { offset: 0, text: &self.head };
        if self.dropped == 0 && self.head.len() <= 3 * PART_BYTES {
            return vec![head];
        }
        let (first, rest) = head.split_near(PART_BYTES);
        let (middle, last) = if self.dropped == 0 {
            rest.split_near_end(PART_BYTES)
        } else {
            Part { offset: self.head.len() + self.dropped, text: &self.tail }
                .split_near_end(PART_BYTES)
        };
        let mut parts = vec![first];
        let (_, searched) = middle.split_near_end(SEARCHED_BYTES);
        if let Some(at) = find_error_marker(searched.text) {
            let (_, from_error) = searched.split_near(at);
            parts.push(from_error.split_near(PART_BYTES).0);
        }
        parts.push(last);
        parts
    }
}

/// A slice of stderr, and its position among all the bytes that the program wrote.
#[derive(Clone, Copy)]
struct Part<'a> {
    offset: usize,
    text: &'a [u8],
}

impl Part<'_> {
    /// Splits at the start of the line that holds byte `at`. A long line is split a little before
    /// that byte.
    fn split_near(self, at: usize) -> (Self, Self) {
        let mut cut = at.min(self.text.len());
        if cut < self.text.len() {
            let mut before = self.text[..cut].iter().rev().take(LINE_WIDTH);
            cut = cut.saturating_sub(before.position(|&byte| byte == b'\n').unwrap_or(LEAD_BYTES));
        }
        let (first, second) = self.text.split_at(cut);
        (Part { text: first, ..self }, Part { offset: self.offset + cut, text: second })
    }

    fn split_near_end(self, distance: usize) -> (Self, Self) {
        self.split_near(self.text.len().saturating_sub(distance))
    }
}

/// The lines of stderr from which an excerpt is chosen.
#[derive(Default)]
pub struct StderrLines<'a> {
    lines: Vec<StderrLine<'a>>,
    /// How many stack frames were skipped after the last line.
    frames_at_end: usize,
}

struct StderrLine<'a> {
    text: &'a [u8],
    /// The line's position among all the bytes that the program wrote.
    offset: usize,
    /// The offset of the [`Part`] that holds the line.
    part: usize,
    /// The line's number within that part.
    number: usize,
    /// How many stack frames were skipped just before the line.
    frames_before: usize,
}

impl<'a> StderrLines<'a> {
    pub fn new(stderr: &'a CapturedStderr) -> Self {
        let mut lines = StderrLines::default();
        for part in stderr.parts_to_read() {
            lines.read(part);
        }
        lines
    }

    /// Skips blank lines, and most of each stack trace, which may have a thousand frames.
    fn read(&mut self, Part { offset: part, text }: Part<'a>) {
        let (mut depth, mut dropped, mut has_user_frame) = (0, 0, false);
        let mut next_offset = part;
        for (number, line) in lines(text).enumerate() {
            let offset = next_offset;
            next_offset += line.len() + 1;
            let unindented = line.trim_ascii_start();
            if unindented.is_empty() || line.starts_with(b"note: run with `RUST_BACKTRACE") {
                continue;
            }
            if unindented.len() < line.len() && unindented.starts_with(b"at ") {
                depth += 1;
                let is_first_user_frame = !has_user_frame && !is_runtime_frame(line);
                has_user_frame |= is_first_user_frame;
                if depth > FRAMES_SHOWN && !is_first_user_frame {
                    dropped += 1;
                    continue;
                }
            } else {
                (depth, has_user_frame) = (0, false);
            }
            self.lines.push(StderrLine {
                text: line,
                offset,
                part,
                number,
                frames_before: dropped,
            });
            dropped = 0;
        }
        self.frames_at_end = dropped;
    }

    pub fn brief(&self) -> Vec<String> {
        self.ending_in(LAST_LINES)
    }

    /// Returns the first lines, the start of each error, and up to `last_lines` lines of the end.
    pub fn ending_in(&self, last_lines: usize) -> Vec<String> {
        let total = self.lines.len();
        let mut wanted = BTreeSet::from_iter(0..FIRST_LINES);
        wanted.extend(total.saturating_sub(last_lines)..total);
        for headline in self.headlines() {
            wanted.extend(headline..=headline + LINES_AFTER_HEADLINE);
        }

        let mut shown = Vec::new();
        let mut previous = 0;
        for &index in wanted.range(..total) {
            let (before, line) = (&self.lines[previous], &self.lines[index]);
            if before.part != line.part {
                shown.push(left_out(line.offset - before.offset - before.text.len(), "byte"));
            } else if index > previous + 1 {
                shown.push(left_out(line.number - before.number - 1, "line"));
            } else if line.frames_before > 0 {
                shown.push(left_out(line.frames_before, "frame"));
            }
            shown.push(format_line(line.text));
            previous = index;
        }
        if self.frames_at_end > 0 {
            shown.push(left_out(self.frames_at_end, "frame"));
        }
        shown
    }

    /// Returns the indexes of the lines that start the first error and the last few errors.
    fn headlines(&self) -> Vec<usize> {
        let mut headlines = Vec::new();
        for (index, line) in self.lines.iter().enumerate().rev() {
            if headlines.len() == LAST_HEADLINES {
                break;
            }
            if names_an_error(line.text) || find_error_marker(line.text).is_some() {
                headlines.push(index);
            }
        }
        if !headlines.is_empty()
            && let Some(first) =
                self.lines.iter().position(|it| find_error_marker(it.text).is_some())
        {
            headlines.push(first);
        }
        headlines
    }
}

fn is_runtime_frame(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    ["at java.", "node:", "(<anonymous>)"].iter().any(|sign| line.contains(sign))
}

/// Returns the position of the first error marker. Debug output with no newline may precede it.
fn find_error_marker(line: &[u8]) -> Option<usize> {
    // Most debug output is numbers, and needs no search.
    if line.len() < "panic: ".len() || !line.iter().any(u8::is_ascii_alphabetic) {
        return None;
    }
    let mut offset = 0;
    for chunk in line.utf8_chunks() {
        let text = chunk.valid();
        if let Some(at) = ERROR_MARKERS.iter().filter_map(|words| text.find(words)).min() {
            return Some(offset + at);
        }
        offset += text.len() + chunk.invalid().len();
    }
    None
}

/// Returns true for a line such as `TypeError: x is not a function`.
fn names_an_error(line: &[u8]) -> bool {
    let word = line.split(|byte| b": \r".contains(byte)).next().unwrap_or_default();
    word.ends_with(b"Error") || word.ends_with(b"Exception")
}

/// Escapes a line. A long line is clipped to the error in it, or else to its start and its end.
fn format_line(line: &[u8]) -> String {
    if line.len() <= LINE_WIDTH {
        return visible_lines(line);
    }
    let half = LINE_WIDTH / 2;
    let kept = match find_error_marker(line) {
        Some(at) => clip(line, at + half - LEAD_BYTES, LINE_WIDTH),
        None => [clip(line, 0, half), clip(line, line.len(), LINE_WIDTH)].join(&b' '),
    };
    format!("{} (about {} bytes left out)", visible_lines(kept), line.len() - LINE_WIDTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_counts_the_dropped_bytes() {
        let stderr = CapturedStderr { head: "one\n".into(), dropped: 20, tail: "six\n".into() };
        assert_eq!(StderrLines::new(&stderr).brief(), ["one", "… 21 bytes left out", "six"]);
    }

    #[test]
    fn a_program_cannot_fake_a_cut() {
        let half = "1234567\n".repeat(PART_BYTES);
        let text = format!("{half}… 999999999 bytes of standard error dropped\n{half}");
        let length = text.len();
        let lines = StderrLines::new(&text.into_bytes().into()).brief();
        let shown = 8 * (FIRST_LINES + LAST_LINES) - 1;
        assert_eq!(lines[FIRST_LINES], left_out(length - shown, "byte"));
    }
}
