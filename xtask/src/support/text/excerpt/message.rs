//! Finding the error in what a program wrote to standard error.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{DROPPED, left_out, lines};
use crate::support::text::escape::{clip, visible_lines};

const MESSAGE_WIDTH: usize = 240;
const FIRST_LINES: usize = 2;
const LINES_AFTER_HEADLINE: usize = 5;
/// A chain of errors ends with its cause.
const LAST_HEADLINES: usize = 3;
const FRAMES_SHOWN: usize = 3;
/// An announcement may follow the name of a file or a thread.
const LEAD_BYTES: usize = 60;
const LAST_LINES: usize = 12;
/// Reading a flood line by line would take seconds, so only parts of this size are read.
const PART_BYTES: usize = 64 << 10;
/// No error's report is longer, even with a trace for each thread.
const SEARCHED_BYTES: usize = 16 << 20;

/// The words with which runtimes and sanitizers announce an error, or where it struck.
const ANNOUNCEMENTS: [&str; 15] = [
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

/// The lines of standard error that are worth their room.
#[derive(Default)]
pub struct Message<'a> {
    lines: Vec<Line<'a>>,
    /// The frames that were dropped after the last line.
    frames_at_end: usize,
    gap: Gap,
}

/// What a flood lost from its middle before it came here.
#[derive(Default)]
struct Gap {
    /// Where the line that stands for it starts, and how long that is.
    offset: usize,
    line_bytes: usize,
    lost_bytes: usize,
}

impl Gap {
    /// As much is kept before it as after it, so its line is near the middle.
    fn find(text: &[u8]) -> Option<Gap> {
        let mut offset = (text.len() / 2).checked_sub(PART_BYTES)?;
        for line in text[offset..offset + 2 * PART_BYTES].split_inclusive(|&byte| byte == b'\n') {
            if let Some(rest) = line.strip_prefix("… ".as_bytes())
                && let Some(count) = rest.strip_suffix(DROPPED.as_bytes())
            {
                let lost_bytes = String::from_utf8_lossy(count).parse().ok()?;
                return Some(Gap { offset, line_bytes: line.len(), lost_bytes });
            }
            offset += line.len();
        }
        None
    }

    /// How many bytes the program wrote for this range of the text.
    fn bytes_written(&self, range: Range<usize>) -> usize {
        if range.contains(&self.offset) {
            range.len() + self.lost_bytes - self.line_bytes
        } else {
            range.len()
        }
    }
}

struct Line<'a> {
    text: &'a [u8],
    /// Its first byte, in the whole text.
    offset: usize,
    /// The first byte of the part that holds it, and its number in that part.
    part: usize,
    number: usize,
    /// The frames that were dropped just before it.
    frames_before: usize,
}

impl<'a> Message<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let mut message =
            Message { gap: Gap::find(text).unwrap_or_default(), ..Message::default() };
        for part in parts_to_read(text) {
            message.read(&text[part.clone()], part.start);
        }
        message
    }

    /// Passes over blank lines, and most of each stack trace, which may have a thousand frames.
    fn read(&mut self, text: &'a [u8], part: usize) {
        let (mut depth, mut dropped, mut has_users_frame) = (0, 0, false);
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
                let is_first_of_users = !has_users_frame && !is_runtimes_frame(line);
                has_users_frame |= is_first_of_users;
                if depth > FRAMES_SHOWN && !is_first_of_users {
                    dropped += 1;
                    continue;
                }
            } else {
                (depth, has_users_frame) = (0, false);
            }
            self.lines.push(Line { text: line, offset, part, number, frames_before: dropped });
            dropped = 0;
        }
        self.frames_at_end = dropped;
    }

    pub fn brief(&self) -> Vec<String> {
        self.ending_in(LAST_LINES)
    }

    /// How it starts, the first lines of its errors, and up to `last_lines` lines of its end.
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
                let between = before.offset + before.text.len()..line.offset;
                shown.push(left_out(self.gap.bytes_written(between), "byte"));
            } else if index > previous + 1 {
                shown.push(left_out(line.number - before.number - 1, "line"));
            } else if line.frames_before > 0 {
                shown.push(left_out(line.frames_before, "frame"));
            }
            shown.push(draw_message(line.text));
            previous = index;
        }
        if self.frames_at_end > 0 {
            shown.push(left_out(self.frames_at_end, "frame"));
        }
        shown
    }

    /// The indexes of the lines that open the first error, and the last few.
    fn headlines(&self) -> Vec<usize> {
        let mut headlines = Vec::new();
        for (index, line) in self.lines.iter().enumerate().rev() {
            if headlines.len() == LAST_HEADLINES {
                break;
            }
            if names_an_error(line.text) || announcement(line.text).is_some() {
                headlines.push(index);
            }
        }
        if !headlines.is_empty()
            && let Some(first) = self.lines.iter().position(|it| announcement(it.text).is_some())
        {
            headlines.push(first);
        }
        headlines
    }
}

/// All of a short text. Of a flood: its start, the first error in its middle, and its end.
fn parts_to_read(text: &[u8]) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    if text.len() <= 3 * PART_BYTES {
        parts.push(0..text.len());
        return parts;
    }
    let (start, end) = (line_start(text, PART_BYTES), line_start(text, text.len() - PART_BYTES));
    parts.push(0..start);
    let searched = start.max(end.saturating_sub(SEARCHED_BYTES));
    if let Some(at) = announcement(&text[searched..end]) {
        let error = line_start(text, searched + at).max(start);
        parts.push(error..end.min(error + PART_BYTES));
    }
    parts.push(end..text.len());
    parts
}

/// Where the line that holds byte `offset` starts; a little before it if that is far back.
fn line_start(text: &[u8], offset: usize) -> usize {
    let mut before = text[..offset].iter().rev().take(MESSAGE_WIDTH);
    offset - before.position(|&byte| byte == b'\n').unwrap_or(LEAD_BYTES)
}

fn is_runtimes_frame(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    ["at java.", "node:", "(<anonymous>)"].iter().any(|sign| line.contains(sign))
}

/// Where in the line an error is announced. Debug output with no line end may come before it.
fn announcement(line: &[u8]) -> Option<usize> {
    // Most debug output is spared the search.
    if line.len() < "panic: ".len() || !line.iter().any(u8::is_ascii_alphabetic) {
        return None;
    }
    let mut offset = 0;
    for chunk in line.utf8_chunks() {
        let text = chunk.valid();
        if let Some(at) = ANNOUNCEMENTS.iter().filter_map(|words| text.find(words)).min() {
            return Some(offset + at);
        }
        offset += text.len() + chunk.invalid().len();
    }
    None
}

/// As in `TypeError: x is not a function`.
fn names_an_error(line: &[u8]) -> bool {
    let word = line.split(|byte| b": \r".contains(byte)).next().unwrap_or_default();
    word.ends_with(b"Error") || word.ends_with(b"Exception")
}

/// A long line keeps the error that it announces, or else its start and its end.
fn draw_message(line: &[u8]) -> String {
    if line.len() <= MESSAGE_WIDTH {
        return visible_lines(line);
    }
    let half = MESSAGE_WIDTH / 2;
    let kept = match announcement(line) {
        Some(at) => clip(line, at + half - LEAD_BYTES, MESSAGE_WIDTH),
        None => [clip(line, 0, half), clip(line, line.len(), MESSAGE_WIDTH)].join(&b' '),
    };
    format!("{} (about {} bytes left out)", visible_lines(kept), line.len() - MESSAGE_WIDTH)
}
