//! Parses and formats an answer: a function's outputs, or a list with one result for each call of a
//! class.

use anyhow::Result;

use super::read::{take_null, value};
use super::scanner::Scanner;
use super::write::write_compactly;
use crate::calls::{Call, Method, Signature, Type, Value};

/// Parses the outputs of each call. A list may end in `_`, for items that do not matter. Those
/// items are left out.
pub fn read_answer(signature: &Signature, calls: &[Call], text: &str) -> Result<Vec<Vec<Value>>> {
    answer(&mut Scanner::new(text), signature, calls)
}

/// Like [`read_answer`], for what a user types. That may be in any language's spelling.
pub fn read_typed_answer(
    signature: &Signature,
    calls: &[Call],
    text: &str,
) -> Result<Vec<Vec<Value>>> {
    answer(&mut Scanner::accepting_code(text), signature, calls)
}

fn answer(scanner: &mut Scanner, signature: &Signature, calls: &[Call]) -> Result<Vec<Vec<Value>>> {
    let mut answer = Vec::new();
    if signature.class.is_some() {
        scanner.expect('[')?;
        for call in calls {
            answer.push(result_of_method(scanner, &signature.methods[call.method])?);
            if answer.len() < calls.len() && !scanner.take(',') {
                return Err(
                    scanner.expected(&format!("{} results, one for each call", calls.len()))
                );
            }
        }
        scanner.take(',');
        scanner.expect(']')?;
    } else {
        let mut outputs = Vec::new();
        for ty in signature.methods[0].outputs() {
            scanner.take_label();
            outputs.push(output(scanner, ty)?);
            scanner.take(',');
        }
        answer.push(outputs);
    }
    if !scanner.is_at_end() {
        return Err(scanner.expected("nothing more"));
    }
    Ok(answer)
}

fn result_of_method(scanner: &mut Scanner, method: &Method) -> Result<Vec<Value>> {
    match &method.result {
        Some(ty) => Ok(vec![value(scanner, ty)?]),
        None if take_null(scanner) => Ok(Vec::new()),
        None => Err(scanner.expected(&format!("`null`, as `{}` returns nothing", method.name))),
    }
}

fn output(scanner: &mut Scanner, ty: &Type) -> Result<Value> {
    let (Type::List(item), Some('[')) = (ty, scanner.peek()) else { return value(scanner, ty) };
    let (mut items, mut seen_wildcard) = (Vec::new(), false);
    scanner.items(|scanner| {
        if scanner.take('_') {
            seen_wildcard = true;
        } else if seen_wildcard {
            return Err(scanner.expected("only `_` after the first `_`"));
        } else {
            items.push(value(scanner, item)?);
        }
        Ok(())
    })?;
    Ok(Value::List(items))
}

/// Formats an answer as the problem's library prints it.
pub fn write_answer(signature: &Signature, calls: &[Call], answer: &[Vec<Value>]) -> String {
    let mut results = Vec::new();
    for (call, outputs) in calls.iter().zip(answer) {
        results.push(write_result(&signature.methods[call.method], outputs));
    }
    if signature.class.is_some() { format!("[{}]", results.join(",")) } else { results.concat() }
}

/// Formats one call's part of an answer.
fn write_result(method: &Method, outputs: &[Value]) -> String {
    let mut parts = Vec::new();
    for (ty, value) in method.outputs().into_iter().zip(outputs) {
        parts.push(write_compactly(ty, value));
    }
    if parts.is_empty() { "null".to_string() } else { parts.join(", ") }
}
