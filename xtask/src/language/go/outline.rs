//! The names that a Go file declares, found by scanning its text.
//!
//! A driver has to know them before the compiler runs: it supplies the types that a file leaves
//! out, and renames the file's own `main`.

/// A name, a string with its quotes, a line end, or any other single character.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The offset in the file, in bytes.
    pub start: usize,
}

pub struct Outline<'a> {
    /// Every token except spaces and comments.
    pub tokens: Vec<Token<'a>>,
    /// The names of the top-level functions, types, constants and variables.
    declared: Vec<Token<'a>>,
    /// Whether the file imports `fmt` under that name.
    pub imports_fmt: bool,
    /// Whether the file closes every bracket that it opens.
    pub is_balanced: bool,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let tokens = tokens(text);
        let (mut declared, mut imports_fmt) = (Vec::new(), false);
        let (mut keyword, mut depth, mut in_group) = ("", 0_usize, false);
        for pair in tokens.windows(2) {
            let (before, token) = (pair[0].text, pair[1]);
            // Where the name of a declaration may stand: `const A, B`, or a line of `const (...)`.
            let is_listed = depth == 0 || in_group && depth == 1;
            let follows_keyword = depth == 0 && before == keyword;
            let starts_item = is_listed && ["(", "\n", ";", ","].contains(&before);
            match token.text {
                "import" | "func" | "type" | "const" | "var" if depth == 0 => keyword = token.text,
                "(" | "[" | "{" => {
                    if depth == 0 {
                        in_group = follows_keyword && keyword != "func";
                    }
                    depth += 1;
                }
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                path if keyword == "import" && path.starts_with(['"', '`']) => {
                    let is_renamed = !follows_keyword && !starts_item;
                    imports_fmt |= path.trim_matches(['"', '`']) == "fmt" && !is_renamed;
                }
                _ if keyword != "import" && (follows_keyword || starts_item) => {
                    declared.push(token)
                }
                _ => {}
            }
        }
        Outline { tokens, declared, imports_fmt, is_balanced: depth == 0 }
    }

    pub fn declaration(&self, name: &str) -> Option<Token<'a>> {
        self.declared.iter().copied().find(|token| token.text == name)
    }

    pub fn declares(&self, name: &str) -> bool {
        self.declaration(name).is_some()
    }
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let length = match first {
            '/' if rest.starts_with("//") => rest.find('\n'),
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map(|end| end + 4),
            '`' => rest[1..].find('`').map(|end| end + 2),
            '"' | '\'' => quoted_length(rest, first),
            _ if is_in_name(first) => rest.find(|letter| !is_in_name(letter)),
            _ => Some(first.len_utf8()),
        };
        let piece = &rest[..length.unwrap_or(rest.len())];
        let is_comment = piece.starts_with("//") || piece.starts_with("/*");
        if !is_comment && ![' ', '\t', '\r'].contains(&first) {
            tokens.push(Token { text: piece, start });
        }
        start += piece.len();
    }
    tokens
}

/// The length of the literal that `text` starts with. An unclosed literal ends with its line.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    for (index, letter) in text.char_indices().skip(1) {
        if letter == '\n' || letter == quote && !is_escaped {
            return Some(index + 1);
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    None
}
