//! Splits the notation into punctuation, words and strings, and makes errors that point at them.

use anyhow::{Error, Result, anyhow};
use unicode_width::UnicodeWidthStr;

/// An error shows this many characters on each side of its position.
const CONTEXT: usize = 30;

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    /// The unread text. Leading white space, including no-break spaces, is already skipped.
    rest: &'a str,
    /// Whether values may be spelt as in any language. `kit` cannot read those in a stored case.
    pub accepts_code: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Scanner { text, rest: text.trim_start(), accepts_code: false }
    }

    pub fn accepting_code(text: &'a str) -> Self {
        Scanner { accepts_code: true, ..Scanner::new(text) }
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Consumes `symbol` if it comes next, and returns whether it did.
    pub fn take(&mut self, symbol: char) -> bool {
        let is_next = self.peek() == Some(symbol);
        if is_next {
            self.advance(symbol.len_utf8());
        }
        is_next
    }

    pub fn expect(&mut self, symbol: char) -> Result<()> {
        if self.take(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    /// Consumes a name or a number. Returns an empty string if neither comes next.
    pub fn word(&mut self) -> &'a str {
        let is_inside = |c: char| c.is_alphanumeric() || "_.+-".contains(c);
        let word = &self.rest[..self.rest.find(|c| !is_inside(c)).unwrap_or(self.rest.len())];
        self.advance(word.len());
        word
    }

    /// Consumes `word` if it comes next, and returns whether it did.
    pub fn take_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let is_next = ahead.word() == word;
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// Consumes a name such as `Color::Red` or `Color.RED`, and returns its last part.
    pub fn path(&mut self) -> &'a str {
        let mut last = self.word();
        while self.rest.starts_with("::") {
            self.advance(2);
            last = self.word();
        }
        last.rsplit('.').next().unwrap_or_default()
    }

    /// Consumes a label such as `nums =`, if one comes next.
    pub fn take_label(&mut self) {
        let mut ahead = *self;
        if !ahead.word().is_empty() && ahead.take('=') {
            *self = ahead;
        }
    }

    /// Consumes a word, with or without quotes.
    pub fn name(&mut self) -> Result<String> {
        match self.peek() {
            Some('"' | '\'') => self.quoted(),
            _ => Ok(self.word().to_string()),
        }
    }

    /// Consumes a string in double or single quotes, with JSON's escapes.
    pub fn quoted(&mut self) -> Result<String> {
        let Some(quote @ ('"' | '\'')) = self.peek() else {
            return Err(self.expected("a text in straight quotes"));
        };
        let mut json = String::from('"');
        let mut letters = self.rest[1..].chars();
        loop {
            match letters.next() {
                None | Some('\n') => return Err(self.error("this quote is never closed")),
                Some(letter) if letter == quote => break,
                Some('"') => json += "\\\"",
                Some('\t') => json += "\\t",
                Some('\\') => match letters.next() {
                    Some('\'') => json.push('\''),
                    escaped => json.extend(['\\', escaped.unwrap_or(' ')]),
                },
                Some(letter) => json.push(letter),
            }
        }
        let text = serde_json::from_str(&(json + "\""));
        let text = text.map_err(|_| self.error("this text has an escape that JSON does not"))?;
        self.rest = letters.as_str().trim_start();
        Ok(text)
    }

    /// Consumes `[`, `(` or `{`, the comma-separated items that `item` parses, and the closing
    /// bracket.
    pub fn items(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let close = match self.peek() {
            Some('[') => ']',
            Some('(') => ')',
            _ => '}',
        };
        self.advance(1);
        while !self.take(close) {
            item(self)?;
            if !self.take(',') && self.peek() != Some(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(())
    }

    pub fn expected(&self, what: &str) -> Error {
        let end = if self.is_at_end() { ", but the text ends" } else { "" };
        self.error(&format!("expected {what}{end}"))
    }

    /// Makes an error with `message`, the line and column, and a caret under the position.
    pub fn error(&self, message: &str) -> Error {
        let read = &self.text[..self.text.len() - self.rest.len()];
        let before = read.rsplit('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let line = if self.text.trim_end().contains('\n') {
            format!("line {}, ", read.matches('\n').count() + 1)
        } else {
            String::new()
        };
        let skipped = column.saturating_sub(CONTEXT + 1);
        let before: String = before.chars().skip(skipped).collect();
        let before = if skipped > 0 { format!("…{before}") } else { before };
        let after = self.rest.lines().next().unwrap_or_default();
        let cut = if after.chars().count() > CONTEXT { "…" } else { "" };
        let after: String = after.chars().take(CONTEXT).collect();
        let indent = " ".repeat(before.width());
        anyhow!("{line}column {column}: {message}\n  {before}{after}{cut}\n  {indent}^")
    }

    fn advance(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
    }
}
