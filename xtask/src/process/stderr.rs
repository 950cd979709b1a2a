//! What is kept of standard error: all of it if it is short, else its start and its end.

use crate::support::text::excerpt::CapturedStderr;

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

    pub fn finish(mut self) -> CapturedStderr {
        self.drop_middle();
        if self.dropped == 0 {
            return self.bytes.into();
        }
        let (mut start, mut end) = self.bytes.split_at(self.each_end);
        if let Some(broken) = start.iter().rev().take(LONGEST_LINE).position(is_newline) {
            start = &start[..start.len() - broken];
        }
        if let Some(broken) = end.iter().take(LONGEST_LINE).position(is_newline) {
            end = &end[broken + 1..];
        }
        let dropped = self.dropped + self.bytes.len() - start.len() - end.len();
        CapturedStderr { head: start.to_vec(), dropped, tail: end.to_vec() }
    }
}

fn is_newline(byte: &u8) -> bool {
    *byte == b'\n'
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(text: &str) -> CapturedStderr {
        let mut kept = KeptStderr::new(6);
        for chunk in text.as_bytes().chunks(5) {
            kept.push(chunk);
        }
        kept.finish()
    }

    #[test]
    fn a_cut_falls_between_lines_and_says_its_size() {
        let cut = |head: &str, dropped, tail: &str| CapturedStderr {
            head: head.into(),
            dropped,
            tail: tail.into(),
        };
        assert_eq!(kept("one\ntwo\nsix\n"), cut("one\ntwo\nsix\n", 0, ""));
        assert_eq!(kept("one\ntwo\nthree\nfour\nfive\nsix\n"), cut("one\n", 20, "six\n"));
        assert_eq!(kept("abcdefghijklmno"), cut("abcdef", 3, "jklmno"));
    }
}
