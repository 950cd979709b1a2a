//! What a function printed. The last lines matter most, since they lead up to a crash.

use super::{head, head_of_longer, left_out, lines};

/// This much is kept of each end, which is more than any report shows.
const BYTES_KEPT: usize = 16 << 10;

/// The start and the end of a text that may be huge.
#[derive(Clone)]
pub struct Printed {
    start: Vec<u8>,
    /// The last whole lines.
    end: Vec<u8>,
    /// The length of the whole text, in bytes.
    pub length: usize,
    line_count: usize,
}

impl Printed {
    pub fn of(text: &[u8]) -> Self {
        let mut end = &text[text.len().saturating_sub(BYTES_KEPT)..];
        if end.len() < text.len() {
            end = end.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default();
        }
        let start = text[..text.len().min(BYTES_KEPT)].to_vec();
        Printed { start, end: end.to_vec(), length: text.len(), line_count: lines(text).count() }
    }

    /// Returns the first `most` lines, escaped.
    pub fn head(&self, most: usize) -> Vec<String> {
        head_of_longer(&self.start, self.length, most)
    }

    /// Returns up to `most` lines, escaped: a third from the start, and the rest from the end.
    pub fn both_ends(&self, most: usize) -> Vec<String> {
        if self.line_count <= most || self.end.is_empty() {
            return self.head(most);
        }
        let first: Vec<&[u8]> = lines(&self.start).take(most / 3).collect();
        let mut last: Vec<&[u8]> = lines(&self.end).collect();
        last.drain(..last.len().saturating_sub(most - first.len()));

        let mut shown = head(&first.join(&b'\n'), most);
        shown.push(left_out(self.line_count - first.len() - last.len(), "line"));
        shown.extend(head(&last.join(&b'\n'), most));
        shown
    }
}
