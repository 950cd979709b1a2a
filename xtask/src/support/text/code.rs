//! Just enough reading of Rust and Java to tell code from comments and literals.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Rust,
    Java,
}

/// `source` with every comment and literal blanked, so that offsets hold and a search finds
/// only code. A line break inside a literal is blanked too.
pub fn mask(source: &str, dialect: Dialect) -> String {
    let mut masked = String::with_capacity(source.len());
    while let Some(c) = source[masked.len()..].chars().next() {
        let rest = &source[masked.len()..];
        if let Some(length) = comment(rest, dialect) {
            masked.extend(rest.bytes().take(length).map(|b| if b == b'\n' { '\n' } else { ' ' }));
        } else if let Some(length) = literal(rest, dialect) {
            masked.extend(std::iter::repeat_n(' ', length));
        } else if is_word(c) {
            masked += &rest[..rest.find(|c| !is_word(c)).unwrap_or(rest.len())];
        } else {
            masked.push(c);
        }
    }
    masked
}

/// The length of the comment that `text` starts with.
fn comment(text: &str, dialect: Dialect) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.strip_prefix("/*")?;
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        match text.as_bytes()[at..] {
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            [b'/', b'*', ..] if dialect == Dialect::Rust => (depth, at) = (depth + 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}

/// The length of the string or character that `text` starts with.
fn literal(text: &str, dialect: Dialect) -> Option<usize> {
    let closed_by = |quote: &str, mut at: usize, escapes: bool| {
        while at < text.len() && !text.as_bytes()[at..].starts_with(quote.as_bytes()) {
            at += if escapes && text.as_bytes()[at] == b'\\' { 2 } else { 1 };
        }
        Some((at + quote.len()).min(text.len()))
    };
    let raw = ["r", "br", "cr"].iter().find_map(|prefix| text.strip_prefix(prefix));
    if let Some(rest) = raw.filter(|_| dialect == Dialect::Rust) {
        let body = rest.trim_start_matches('#').strip_prefix('"')?;
        let hashes = &rest[..rest.len() - body.len() - 1];
        return closed_by(&format!("\"{hashes}"), text.len() - body.len(), false);
    }
    let mut chars = text.chars();
    match [chars.next(), chars.next(), chars.next()] {
        _ if dialect == Dialect::Java && text.starts_with("\"\"\"") => closed_by("\"\"\"", 3, true),
        [Some('"'), ..] => closed_by("\"", 1, true),
        // Any other apostrophe starts a lifetime or a label.
        [Some('\''), Some('\\'), _] | [Some('\''), _, Some('\'')] => closed_by("'", 1, true),
        _ => None,
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Each identifier, keyword or number in masked code, with its offset.
pub fn words(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = code.split(|c| !is_word(c)).filter(|word| !word.is_empty());
    words.map(|word| (word.as_ptr().addr() - code.as_ptr().addr(), word))
}

/// Where the item that starts at `start` ends: after its braces, or after its semicolon.
pub fn item_end(code: &str, start: usize) -> usize {
    let mut depth = 0;
    for (at, byte) in code.bytes().enumerate().skip(start) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b'}' if depth == 1 && !code[at + 1..].starts_with(';') => return at + 1,
            b')' | b']' | b'}' => depth -= 1,
            b';' if depth == 0 => return at + 1,
            _ => {}
        }
    }
    code.len()
}

/// The items at the top level of masked code, each from its first attribute.
pub fn items(code: &str) -> Vec<Range<usize>> {
    let mut items: Vec<Range<usize>> = Vec::new();
    loop {
        let start = code.len() - code[items.last().map_or(0, |last| last.end)..].trim_start().len();
        let end = match code[start..].starts_with("#!") {
            _ if start == code.len() => return items,
            true => code[start..].find(']').map_or(code.len(), |at| start + at + 1),
            false => item_end(code, start),
        };
        items.push(start..end);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_left() {
        let source = r##"f::<'a>('"', "\"kit", r#"é"x"#, '\''); /* a /* b */ c */ r#fn // kit"##;
        let masked = mask(source, Dialect::Rust);
        assert_eq!(masked.len(), source.len());
        assert_eq!(masked.replace(' ', ""), "f::<'a>(,,,);r#fn");
        assert_eq!(mask("/* /* */ a \"\"\"\n\" b\"\"\" c", Dialect::Java).replace(' ', ""), "ac");
    }

    #[test]
    fn items_end_at_a_brace_or_a_semicolon() {
        let code = "#![a] use b::{c, d}; const E: [u8; 1] = [0]; #[f] fn g() { h; } mod i;";
        let found: Vec<&str> = items(code).into_iter().map(|item| &code[item]).collect();
        let expected =
            ["#![a]", "use b::{c, d};", "const E: [u8; 1] = [0];", "#[f] fn g() { h; }", "mod i;"];
        assert_eq!(found, expected);
    }
}
