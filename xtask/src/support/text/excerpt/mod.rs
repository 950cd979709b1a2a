//! Picks a few lines from a text that may be huge. Each cut says how much is left out.

mod printed;
mod stderr;

use std::collections::BTreeSet;

use super::escape::{clip, uncoloured, visible_lines};
use super::names;

pub use printed::Printed;
pub use stderr::{CapturedStderr, StderrLines};

const DATA_WIDTH: usize = 100;
const COMPILER_LINES: usize = 60;
/// The limit is generous because a compiler's line holds colour codes too.
const COMPILER_WIDTH: usize = 1000;

/// Returns the first `most` lines, escaped.
pub fn head(text: &[u8], most: usize) -> Vec<String> {
    head_of_longer(text, text.len(), most)
}

/// Like [`head`], given only the `start` of a text of `length` bytes.
pub fn head_of_longer(start: &[u8], length: usize, most: usize) -> Vec<String> {
    let mut shown = Vec::new();
    let mut bytes_passed = 0;
    for line in lines(start).take(most) {
        let is_partial = start.len() < length && bytes_passed + line.len() == start.len();
        if is_partial {
            shown.push(visible_lines(clip(line, 0, DATA_WIDTH)));
            bytes_passed += line.len().min(DATA_WIDTH);
            break;
        }
        shown.push(visible_lines(clip(line, 0, DATA_WIDTH)) + &length_note(line, DATA_WIDTH));
        bytes_passed += line.len() + 1;
    }
    if start.len() < length {
        shown.push(left_out(length - bytes_passed, "byte"));
    } else if bytes_passed < length {
        shown.push(left_out(lines(&start[bytes_passed..]).count(), "line"));
    }
    shown
}

/// Returns the first lines of a program's stderr, the start of each error, and the last lines.
pub fn stderr(stderr: &CapturedStderr) -> Vec<String> {
    StderrLines::new(stderr).brief()
}

/// Returns the start of a compiler's output, its first error however many warnings precede it,
/// and its final count. The colour codes are kept, so the result is not escaped.
pub fn compiler(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let first_with = |markers: &[&str]| {
        lines.iter().position(|line| markers.iter().any(|marker| uncoloured(line).contains(marker)))
    };
    let mut wanted = BTreeSet::from_iter(0..COMPILER_LINES);
    wanted.extend(lines.len().saturating_sub(3)..lines.len());
    // An error inside a template names the user's own line only in a note.
    for markers in [&["error:", "error["][..], &["required from here", "requested here"]] {
        if let Some(index) = first_with(markers) {
            wanted.extend(index.saturating_sub(2)..index + COMPILER_LINES / 4);
        }
    }

    let mut shown = Vec::new();
    let mut next = 0;
    for &index in wanted.range(..lines.len()) {
        if index > next {
            shown.push(left_out(index - next, "line"));
        }
        if lines[index].len() <= COMPILER_WIDTH {
            shown.push(lines[index].to_string());
        } else {
            // A cut could leave a colour switched on.
            let plain = uncoloured(lines[index]);
            let kept = clip(plain.as_bytes(), 0, COMPILER_WIDTH);
            let note = length_note(plain.as_bytes(), COMPILER_WIDTH);
            shown.push(format!("{}{note}", String::from_utf8_lossy(&kept)));
        }
        next = index + 1;
    }
    shown.join("\n")
}

/// Indents an excerpt, to append it to an error message.
pub fn beneath(lines: &[String]) -> String {
    lines.iter().map(|line| format!("\n  {line}")).collect()
}

/// Returns an indented excerpt of stderr, to append to an error message.
pub fn stderr_beneath(text: &CapturedStderr) -> String {
    beneath(&stderr(text))
}

/// Returns the line that marks a cut, such as "… 3 lines left out".
pub fn left_out(count: usize, thing: &str) -> String {
    format!("… {} left out", names::count(count, thing))
}

/// Returns a note of the full length of a line that is clipped to `width`, or "" if it fits.
pub fn length_note(line: &[u8], width: usize) -> String {
    if line.len() > width { format!(" ({} bytes in all)", line.len()) } else { String::new() }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\n").unwrap_or(line))
}
