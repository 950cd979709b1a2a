//! Values read with no signature to lead the way, so that two outputs can be compared.

use anyhow::{Result, ensure};

use super::scanner::Scanner;

/// No type nests so deeply, and a wrong output must not overflow the stack.
const MAX_DEPTH: usize = 64;

pub struct Untyped<'a> {
    /// Its offset in the text, and itself as it is written there.
    pub at: usize,
    pub written: &'a str,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    Integer(i128),
    Decimal(f64),
    Text(String),
    /// Such as `true`, `null` or `_`, in JSON's spelling.
    Word(&'a str),
    List(Vec<Untyped<'a>>),
}

/// All the values of a text. Commas between them, and labels such as `nums =`, are passed over.
pub fn read_untyped(text: &str) -> Result<Vec<Untyped<'_>>> {
    let from = &mut Scanner::new(text);
    let mut values = Vec::new();
    while !from.is_at_end() {
        // The first has none, so that a line of debug output does not pass for the answer.
        if !values.is_empty() {
            from.take_label();
        }
        values.push(value(text, from, 0)?);
        from.take(',');
    }
    Ok(values)
}

fn value<'a>(text: &'a str, from: &mut Scanner<'a>, depth: usize) -> Result<Untyped<'a>> {
    ensure!(depth < MAX_DEPTH, "lists nest too deeply");
    let at = text.len() - from.bytes_left();
    let kind = match from.peek() {
        Some('"' | '\'') => Kind::Text(from.quoted()?),
        Some('[' | '(') => {
            let mut items = Vec::new();
            from.items(|from| {
                items.push(value(text, from, depth + 1)?);
                Ok(())
            })?;
            Kind::List(items)
        }
        _ => match from.word() {
            "" => return Err(from.expected("a value")),
            "None" => Kind::Word("null"),
            "True" => Kind::Word("true"),
            "False" => Kind::Word("false"),
            word => number(word).unwrap_or(Kind::Word(word)),
        },
    };
    Ok(Untyped { at, written: text[at..text.len() - from.bytes_left()].trim_end(), kind })
}

fn number(word: &str) -> Option<Kind<'static>> {
    if let Ok(integer) = word.parse() {
        return Some(Kind::Integer(integer));
    }
    word.parse().ok().filter(|number: &f64| number.is_finite()).map(Kind::Decimal)
}
