//! What is kept of standard error: all of it if it is short, else its start and its end.

use crate::support::text::excerpt::DROPPED;

/// A cut moves by up to so many bytes to fall between two lines.
const LONGEST_LINE: usize = 1000;

pub struct KeptStderr {
    /// So much of the start is kept, and as much of the end.
    each_end: usize,
    bytes: Vec<u8>,
    dropped: usize,
}

impl KeptStderr {
    pub fn new(each_end: usize) -> Self {
        KeptStderr { each_end, bytes: Vec::new(), dropped: 0 }
    }

    pub fn push(&mut self, chunk: &[u8]) {
        self.bytes.extend_from_slice(chunk);
        // Dropping moves the whole end, so it waits until that is worth while.
        if self.bytes.len() > 3 * self.each_end {
            self.drop_middle();
        }
    }

    fn drop_middle(&mut self) {
        if self.bytes.len() > 2 * self.each_end {
            let middle = self.each_end..self.bytes.len() - self.each_end;
            self.dropped += middle.len();
            self.bytes.drain(middle);
        }
    }

    /// The text, with a line of its own in place of what was dropped.
    pub fn finish(mut self) -> Vec<u8> {
        self.drop_middle();
        if self.dropped == 0 {
            return self.bytes;
        }
        let (mut start, mut end) = self.bytes.split_at(self.each_end);
        if let Some(broken) = start.iter().rev().take(LONGEST_LINE).position(is_newline) {
            start = &start[..start.len() - broken];
        }
        if let Some(broken) = end.iter().take(LONGEST_LINE).position(is_newline) {
            end = &end[broken + 1..];
        }
        let dropped = self.dropped + self.bytes.len() - start.len() - end.len();

        let mut text = start.to_vec();
        if !text.ends_with(b"\n") {
            text.push(b'\n');
        }
        text.extend_from_slice(format!("… {dropped}{DROPPED}").as_bytes());
        text.extend_from_slice(end);
        text
    }
}

fn is_newline(byte: &u8) -> bool {
    *byte == b'\n'
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(text: &str) -> String {
        let mut kept = KeptStderr::new(6);
        for chunk in text.as_bytes().chunks(5) {
            kept.push(chunk);
        }
        String::from_utf8(kept.finish()).unwrap()
    }

    #[test]
    fn a_cut_falls_between_lines_and_says_its_size() {
        assert_eq!(kept("one\ntwo\nsix\n"), "one\ntwo\nsix\n");
        assert_eq!(
            kept("one\ntwo\nthree\nfour\nfive\nsix\n"),
            "one\n… 20 bytes of standard error dropped\nsix\n"
        );
        assert_eq!(kept("abcdefghijklmno"), "abcdef\n… 3 bytes of standard error dropped\njklmno");
    }
}
