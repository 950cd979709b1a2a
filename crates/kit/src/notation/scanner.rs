//! The marks, words and quoted texts of the notation.

/// A place in a text. Its errors name the line and the column.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    /// Never starts with white space.
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Scanner { text, rest: text.trim_start() }
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Passes `mark` if that comes next.
    pub fn take(&mut self, mark: char) -> bool {
        let is_next = self.peek() == Some(mark);
        if is_next {
            self.rest = self.rest[mark.len_utf8()..].trim_start();
        }
        is_next
    }

    pub fn expect(&mut self, mark: char) -> Result<(), String> {
        if !self.take(mark) {
            return Err(self.expected(&format!("`{mark}`")));
        }
        Ok(())
    }

    /// Passes a name or a number. It is empty if neither comes next.
    pub fn word(&mut self) -> &'a str {
        let is_outside = |c: char| !c.is_alphanumeric() && !"_.+-".contains(c);
        let (word, rest) =
            self.rest.split_at(self.rest.find(is_outside).unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        word
    }

    /// Passes `null` or `None` if that comes next.
    pub fn take_null(&mut self) -> bool {
        let mut ahead = *self;
        let is_null = matches!(ahead.word(), "null" | "None");
        if is_null {
            *self = ahead;
        }
        is_null
    }

    /// Passes `, pos =` if that comes next. The number after it says where a list's cycle starts.
    pub fn take_pos(&mut self) -> bool {
        let mut ahead = *self;
        ahead.take(',');
        let is_next = ahead.word() == "pos" && ahead.take('=');
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// Passes a word, with or without quotes.
    pub fn name(&mut self) -> Result<String, String> {
        match self.peek() {
            Some('"' | '\'') => self.quoted(),
            _ => Ok(self.word().to_string()),
        }
    }

    /// Passes a text in double or single quotes, with JSON's escapes.
    pub fn quoted(&mut self) -> Result<String, String> {
        let Some(quote @ ('"' | '\'')) = self.peek() else {
            return Err(self.expected("a text in straight quotes"));
        };
        let bad_escape = || self.expected("a text with only JSON's escapes");
        // JSON spells a rare character as two escapes, which are its two units in UTF-16.
        let mut units = Vec::new();
        let mut letters = self.rest[1..].chars();
        loop {
            match letters.next() {
                None | Some('\n') => return Err(self.expected("a text whose quote is closed")),
                Some(letter) if letter == quote => break,
                Some('\\') => units.push(escaped(&mut letters).ok_or_else(bad_escape)?),
                Some(letter) => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            }
        }
        let text = String::from_utf16(&units).map_err(|_| bad_escape())?;
        self.rest = letters.as_str().trim_start();
        Ok(text)
    }

    /// Passes `[`, `(` or `{`, the items that `item` reads with commas between them, and the close.
    pub fn items(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), String>,
    ) -> Result<(), String> {
        let (open, close) = match self.peek() {
            Some('(') => ('(', ')'),
            Some('{') => ('{', '}'),
            _ => ('[', ']'),
        };
        self.expect(open)?;
        while !self.take(close) {
            item(self)?;
            if !self.take(',') && self.peek() != Some(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(())
    }

    /// Passes one value, whatever its type.
    pub fn skip_value(&mut self) -> Result<(), String> {
        let mut depth = 0;
        loop {
            if matches!(self.peek(), Some('"' | '\'')) {
                self.quoted()?;
            } else if self.take('[') || self.take('(') || self.take('{') {
                depth += 1;
            } else if depth > 0 && (self.take(']') || self.take(')') || self.take('}')) {
                depth -= 1;
            } else if depth > 0 && (self.take(',') || self.take(':')) {
                continue;
            } else if self.word().is_empty() {
                return Err(self.expected("a value, or the end of a list"));
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    pub fn expected(&self, what: &str) -> String {
        let read = &self.text[..self.text.len() - self.rest.len()];
        let line = 1 + read.matches('\n').count();
        let column = 1 + read.chars().rev().take_while(|&letter| letter != '\n').count();
        let found = match self.rest.lines().next() {
            Some(rest) => format!("`{}`", rest.chars().take(20).collect::<String>()),
            None => "the end of the input".to_string(),
        };
        format!("line {line}, column {column}: expected {what}, found {found}")
    }
}

/// What follows a backslash, as a unit of UTF-16.
fn escaped(letters: &mut std::str::Chars) -> Option<u16> {
    let letter = match letters.next()? {
        'u' => return u16::from_str_radix(&letters.take(4).collect::<String>(), 16).ok(),
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        letter @ ('"' | '\'' | '\\' | '/') => letter,
        _ => return None,
    };
    Some(letter as u16)
}
