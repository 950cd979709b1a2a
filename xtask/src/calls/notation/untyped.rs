//! Parses values without a signature, so that the outputs of two programs can be compared.

use anyhow::{Result, ensure};

use super::scanner::Scanner;
use crate::calls::Value;

/// No supported type nests this deeply, and a wrong output must not overflow the stack.
const MAX_DEPTH: usize = 64;

/// Parses all the values in `text`. Skips the commas between them, and labels such as `nums =`.
pub fn read_untyped(text: &str) -> Result<Vec<Value>> {
    let scanner = &mut Scanner::new(text);
    let mut values = Vec::new();
    // The first value may have no label, so that a line of debug output cannot pass for the answer.
    while !scanner.is_at_end() {
        values.push(value(scanner, 0)?);
        skip_separator(scanner);
    }
    Ok(values)
}

/// Returns the byte offset of the value that the indexes in `path` lead to, in a text that
/// [`read_untyped`] accepts. An index past the end of a list leads to the closing bracket.
pub fn offset_of(text: &str, path: &[usize]) -> usize {
    let scanner = &mut Scanner::new(text);
    for (depth, &index) in path.iter().enumerate() {
        if depth > 0 && !scanner.take('[') && !scanner.take('(') {
            break;
        }
        for _ in 0..index {
            _ = value(scanner, depth);
            skip_separator(scanner);
        }
    }
    text.len() - scanner.bytes_left()
}

fn skip_separator(scanner: &mut Scanner) {
    scanner.take(',');
    scanner.take_label();
}

fn value(scanner: &mut Scanner, depth: usize) -> Result<Value> {
    ensure!(depth < MAX_DEPTH, "lists nest more than {MAX_DEPTH} deep");
    Ok(match scanner.peek() {
        Some('"' | '\'') => Value::Text(scanner.quoted()?),
        Some('[' | '(') => {
            let mut items = Vec::new();
            scanner.items(|scanner| {
                items.push(value(scanner, depth + 1)?);
                Ok(())
            })?;
            Value::List(items)
        }
        _ => match scanner.word() {
            "" => return Err(scanner.expected("a value")),
            "null" | "None" => Value::Null,
            "true" | "True" => Value::Bool(true),
            "false" | "False" => Value::Bool(false),
            "_" => Value::Wildcard,
            word => number(word).unwrap_or_else(|| Value::Word(word.to_string())),
        },
    })
}

fn number(word: &str) -> Option<Value> {
    if let Ok(integer) = word.parse() {
        return Some(Value::Integer(integer));
    }
    word.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Float)
}
