//! A token reader that checks a statement's limits as it goes.

use std::fmt::{self, Display};
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

const MAX_INPUT_MIB: usize = 256;

/// What a parser returns.
pub type Parsed<T> = Result<T, InputError>;

/// Parses all of standard input. Input that `parse` refuses, or leaves unread,
/// ends the program with one line on standard error and exit code 1.
pub fn read<T>(parse: impl FnOnce(&mut Input) -> Parsed<T>) -> T {
    let cap = MAX_INPUT_MIB << 20;
    let mut bytes = Vec::new();
    let mut stdin = std::io::stdin().take(cap as u64 + 1);
    let complaint = match stdin.read_to_end(&mut bytes) {
        Err(error) => format!("cannot read standard input: {error}"),
        Ok(length) if length > cap => format!("the input is over {MAX_INPUT_MIB} MiB"),
        Ok(_) => match Input::parse_all(&bytes, parse) {
            Ok(value) => return value,
            Err(error) => error.to_string(),
        },
    };
    eprintln!("{complaint}");
    std::process::exit(1)
}

/// Where the input left the statement's format, and how.
#[derive(Debug, PartialEq, Eq)]
pub struct InputError {
    line: usize,
    expected: String,
    found: String,
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (line, expected, found) = (self.line, &self.expected, &self.found);
        write!(f, "line {line}: expected {expected}, found {found}")
    }
}

impl std::error::Error for InputError {}

/// A cursor over tokens, which any run of blanks and line breaks separates.
pub struct Input<'a> {
    bytes: &'a [u8],
    /// The token last read is `bytes[start..end]`.
    start: usize,
    end: usize,
}

impl<'a> Input<'a> {
    /// Runs `parse` on `bytes`, and refuses anything that it leaves unread.
    pub fn parse_all<T>(bytes: &'a [u8], parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = bytes {
            let (line, expected, found) = (1, "UTF-8 text".into(), "UTF-16".into());
            return Err(InputError { line, expected, found });
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut input = Input { bytes, start: 0, end: 0 };
        let value = parse(&mut input)?;
        match input.token() {
            [] => Ok(value),
            _ => Err(input.error("the end of the input")),
        }
    }

    /// The next token, as a number within `range`. `what` names it in an error.
    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Parsed<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        match self.text().and_then(|text| text.parse().ok()) {
            Some(number) if range.contains(&number) => Ok(number),
            _ => Err(self.error(format!("{what} ({} to {})", range.start(), range.end()))),
        }
    }

    /// The next `count` tokens, as numbers within `range`.
    pub fn numbers<T>(
        &mut self,
        count: usize,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Parsed<Vec<T>>
    where
        T: FromStr + PartialOrd + Display + Copy,
    {
        (0..count).map(|_| self.number(what, range.clone())).collect()
    }

    /// The next token, which has `length` characters, all from the ASCII `alphabet`.
    pub fn word(
        &mut self,
        what: &str,
        length: RangeInclusive<usize>,
        alphabet: &str,
    ) -> Parsed<String> {
        let fits = |word: &str| {
            length.contains(&word.len()) && word.bytes().all(|b| alphabet.as_bytes().contains(&b))
        };
        match self.text() {
            Some(word) if fits(word) => Ok(word.to_string()),
            _ => {
                let count = match (length.start(), length.end()) {
                    (least, most) if least == most => least.to_string(),
                    (least, most) => format!("{least} to {most}"),
                };
                Err(self.error(format!("{what} ({count} of the characters {alphabet})")))
            }
        }
    }

    /// The next token, which is one of `choices`.
    pub fn one_of<'c>(&mut self, what: &str, choices: &[&'c str]) -> Parsed<&'c str> {
        let token = self.token();
        let choice = choices.iter().find(|choice| choice.as_bytes() == token);
        choice.copied().ok_or_else(|| self.error(format!("{what} ({})", choices.join(" or "))))
    }

    /// Reads the next token only if it is `word`, and says whether it was.
    pub fn accept(&mut self, word: &str) -> bool {
        let before = (self.start, self.end);
        let found = self.token() == word.as_bytes();
        if !found {
            (self.start, self.end) = before;
        }
        found
    }

    /// Blames the token last read unless `holds`: for limits that are no plain range.
    pub fn require(&self, holds: bool, expected: &str) -> Parsed<()> {
        match holds {
            true => Ok(()),
            false => Err(self.error(expected)),
        }
    }

    /// An error that blames the token last read.
    pub fn error(&self, expected: impl Into<String>) -> InputError {
        let found = match &self.bytes[self.start..self.end] {
            [] => "the end of the input".to_string(),
            long if long.len() > 40 => {
                format!("`{}…` ({} bytes)", long[..40].escape_ascii(), long.len())
            }
            token => format!("`{}`", token.escape_ascii()),
        };
        let line = 1 + self.bytes[..self.start].iter().filter(|&&b| b == b'\n').count();
        InputError { line, expected: expected.into(), found }
    }

    /// The next token; empty at the end of the input.
    fn token(&mut self) -> &'a [u8] {
        let run = |from: usize, blank: bool| {
            let rest = self.bytes[from..].iter();
            from + rest.take_while(|b| b.is_ascii_whitespace() == blank).count()
        };
        let start = run(self.end, true);
        (self.start, self.end) = (start, run(start, false));
        &self.bytes[self.start..self.end]
    }

    fn text(&mut self) -> Option<&'a str> {
        std::str::from_utf8(self.token()).ok().filter(|text| !text.is_empty())
    }
}
