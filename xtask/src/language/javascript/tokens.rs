//! Enough of JavaScript's grammar to see a file's statements, without its comments.

use std::iter::Peekable;
use std::str::Chars;

/// A word, a sign, or a string. A string keeps a `"` in front, so that it equals no word.
pub struct Token {
    pub text: String,
    /// How many brackets are open round it. A bracket is outside itself.
    pub depth: usize,
    starts_line: bool,
}

impl Token {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_letter)
    }

    pub fn string(&self) -> Option<&str> {
        self.text.strip_prefix('"')
    }

    /// After such a token `/` divides, and a statement may end.
    fn ends_value(&self) -> bool {
        const PREFIXES: &str =
            "return typeof case new await const let var function class export default import";
        if self.is_word() {
            return !PREFIXES.split(' ').any(|word| word == self.text);
        }
        self.string().is_some() || [")", "]", "}", "++", "--"].contains(&self.text.as_str())
    }
}

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// None if its brackets do not match.
pub fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut rest = text.chars().peekable();
    let mut tokens: Vec<Token> = Vec::new();
    // A backtick stands for the `${` of a template.
    let mut open = Vec::new();
    let mut starts_line = true;
    while let Some(first) = rest.next() {
        let mut depth = open.len();
        let mut text = first.to_string();
        match (first, rest.peek().copied()) {
            ('\n', _) => {
                starts_line = true;
                continue;
            }
            _ if first.is_whitespace() => continue,
            ('/', Some('/')) | ('#', Some('!')) => {
                while rest.next_if(|&next| next != '\n').is_some() {}
                continue;
            }
            ('/', Some('*')) => {
                rest.next();
                while rest.next()? != '*' || rest.next_if_eq(&'/').is_none() {}
                continue;
            }
            ('/', _) if !tokens.last().is_some_and(Token::ends_value) => {
                skip_pattern(&mut rest);
                text = "\"".to_string();
            }
            ('"' | '\'' | '`', _) => text = string(first, &mut rest, &mut open)?,
            ('(' | '[' | '{', _) => open.push(first),
            (')' | ']' | '}', _) => {
                if open.pop()? == '`' {
                    text = string('`', &mut rest, &mut open)?;
                }
                depth -= 1;
            }
            ('+', Some('+')) | ('-', Some('-')) | ('=', Some('>')) => text.push(rest.next()?),
            _ if is_letter(first) => {
                while let Some(letter) = rest.next_if(|&next| is_letter(next)) {
                    text.push(letter);
                }
            }
            _ => {}
        }
        tokens.push(Token { text, depth, starts_line });
        starts_line = false;
    }
    open.is_empty().then_some(tokens)
}

/// Reads up to the closing `quote`, or to the next `${` of a template.
fn string(quote: char, rest: &mut Peekable<Chars>, open: &mut Vec<char>) -> Option<String> {
    let mut text = "\"".to_string();
    loop {
        match rest.next()? {
            '\\' => text.push(rest.next()?),
            '$' if quote == '`' && rest.next_if_eq(&'{').is_some() => {
                open.push('`');
                return Some(text);
            }
            letter if letter == quote => return Some(text),
            letter => text.push(letter),
        }
    }
}

fn skip_pattern(rest: &mut Peekable<Chars>) {
    let mut in_class = false;
    while let Some(letter) = rest.next_if(|&next| next != '\n') {
        match letter {
            '\\' => _ = rest.next(),
            '[' => in_class = true,
            ']' => in_class = false,
            '/' if !in_class => return,
            _ => {}
        }
    }
}

/// The statements of the top level, with or without their semicolons.
pub fn statements(tokens: &[Token]) -> Vec<&[Token]> {
    let mut statements = Vec::new();
    let mut start = 0;
    for (index, token) in tokens.iter().enumerate() {
        let ends = match tokens.get(index + 1) {
            _ if token.depth > 0 => false,
            None => true,
            Some(_) if token.text == ";" => true,
            Some(next) if token.text == "}" => {
                let is_declaration = ["function", "async", "class"].contains(&&*tokens[start].text);
                is_declaration || next.is_word() && next.text != "from"
            }
            Some(next) => {
                token.ends_value() && next.depth == 0 && next.starts_line && next.is_word()
            }
        };
        if ends {
            if tokens[start].text != ";" {
                statements.push(&tokens[start..=index]);
            }
            start = index + 1;
        }
    }
    statements
}
