//! Python source cut into statements, roughly, and with no comments or strings left in them.

/// Stands for any string.
pub const STRING: &str = "\"";

/// A logical line, or a part of one between semicolons.
pub struct Statement {
    pub indent: usize,
    /// Words, and each other character by itself.
    pub tokens: Vec<String>,
    /// Whether it runs only when some function is called. True of the `def` itself too.
    pub is_in_function: bool,
}

impl Statement {
    pub fn starts_with(&self, start: &[&str]) -> bool {
        self.tokens.get(..start.len()).is_some_and(|tokens| tokens == start)
    }

    pub fn has(&self, run: &[&str]) -> bool {
        self.tokens.windows(run.len()).any(|tokens| tokens == run)
    }
}

pub fn statements(text: &str) -> Vec<Statement> {
    let mut rest = text.trim_start_matches('\u{feff}');
    let mut all = Vec::new();
    let mut function_indent = None;
    while !rest.is_empty() {
        let indent = rest.len() - rest.trim_start_matches([' ', '\t']).len();
        let line = take_line(&mut rest);
        if line.is_empty() {
            continue;
        }
        if function_indent.is_none_or(|outer| indent <= outer) {
            function_indent = (line[0] == "def" || line[0] == "async").then_some(indent);
        }
        for tokens in line.split(|token| token == ";").filter(|tokens| !tokens.is_empty()) {
            let is_in_function = function_indent.is_some();
            all.push(Statement { indent, tokens: tokens.to_vec(), is_in_function });
        }
    }
    all
}

/// Takes the tokens of one logical line off the front of `rest`.
fn take_line(rest: &mut &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut depth = 0;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if first == '\n' && (depth <= 0 || starts_definition(&rest[1..])) {
            *rest = &rest[1..];
            break;
        } else if first == '#' {
            length = rest.find('\n').unwrap_or(rest.len());
        } else if first == '\\' {
            length = rest.find('\n').map_or(1, |end| end + 1);
        } else if first == '"' || first == '\'' {
            length = string_length(rest);
            add_string(&rest[..length], &mut tokens);
        } else if is_in_word(first) {
            length = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
            tokens.push(rest[..length].to_string());
        } else if !first.is_whitespace() {
            depth += i32::from("([{".contains(first)) - i32::from(")]}".contains(first));
            tokens.push(first.to_string());
        }
        *rest = &rest[length..];
    }
    tokens
}

/// A bracket that is never closed must not hide the functions after it.
fn starts_definition(line: &str) -> bool {
    line.trim_start().starts_with("def ") || line.starts_with("class ")
}

fn add_string(string: &str, tokens: &mut Vec<String>) {
    const PREFIXES: [&str; 8] = ["r", "b", "u", "f", "rb", "br", "rf", "fr"];
    let prefix = tokens.pop_if(|word| PREFIXES.contains(&word.to_lowercase().as_str()));
    tokens.push(STRING.to_string());
    // The one string that counts: it is a way to open standard input.
    if string.trim_matches(['"', '\'']) == "/dev/stdin" {
        tokens.push("stdin".to_string());
    }
    if prefix.is_some_and(|prefix| prefix.contains(['f', 'F'])) {
        for field in string.replace("{{", "").split('{').skip(1) {
            let mut code = field.split('}').next().unwrap_or_default();
            tokens.extend(take_line(&mut code));
        }
    }
}

/// Of the string that `text` starts with. One that is never closed ends with its line.
fn string_length(text: &str) -> usize {
    let is_triple = text.starts_with("\"\"\"") || text.starts_with("'''");
    let bytes = text.as_bytes();
    let quote = &bytes[..if is_triple { 3 } else { 1 }];
    let mut at = quote.len();
    while at < bytes.len() {
        if bytes[at..].starts_with(quote) {
            return at + quote.len();
        }
        if bytes[at] == b'\n' && !is_triple {
            return at;
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len()
}

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
