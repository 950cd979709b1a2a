//! What calls come to: a function's outputs, or a list with one result for each call of a class.

use anyhow::Result;

use super::read::{take_null, value};
use super::scanner::Scanner;
use super::write::write_compactly;
use crate::calls::{Call, Method, Signature, Type, Value};

/// The outputs of each call. A list that is changed in place may end in `_`, for items that do
/// not matter, and those are left out.
pub fn read_answer(signature: &Signature, calls: &[Call], text: &str) -> Result<Vec<Vec<Value>>> {
    let from = &mut Scanner::new(text);
    let mut answer = Vec::new();
    if signature.class.is_some() {
        from.expect('[')?;
        for call in calls {
            answer.push(result_of_method(from, &signature.methods[call.method])?);
            if answer.len() < calls.len() && !from.take(',') {
                return Err(from.expected(&format!("{} results, one for each call", calls.len())));
            }
        }
        from.take(',');
        from.expect(']')?;
    } else {
        let mut outputs = Vec::new();
        for ty in signature.methods[0].outputs() {
            from.take_label();
            outputs.push(output(from, ty)?);
            from.take(',');
        }
        answer.push(outputs);
    }
    if !from.is_at_end() {
        return Err(from.expected("nothing more"));
    }
    Ok(answer)
}

fn result_of_method(from: &mut Scanner, method: &Method) -> Result<Vec<Value>> {
    match &method.result {
        Some(ty) => Ok(vec![value(from, ty)?]),
        None if take_null(from) => Ok(Vec::new()),
        None => Err(from.expected(&format!("`null`, as `{}` returns nothing", method.name))),
    }
}

fn output(from: &mut Scanner, ty: &Type) -> Result<Value> {
    let (Type::List(item), Some('[')) = (ty, from.peek()) else { return value(from, ty) };
    let (mut items, mut has_ended) = (Vec::new(), false);
    from.items(|from| {
        if from.take('_') {
            has_ended = true;
        } else if has_ended {
            return Err(from.expected("only `_` after the first `_`"));
        } else {
            items.push(value(from, item)?);
        }
        Ok(())
    })?;
    Ok(Value::List(items))
}

/// As the problem's library prints it.
pub fn write_answer(signature: &Signature, calls: &[Call], answer: &[Vec<Value>]) -> String {
    let mut results = Vec::new();
    for (call, outputs) in calls.iter().zip(answer) {
        results.push(write_result(&signature.methods[call.method], outputs));
    }
    if signature.class.is_some() { format!("[{}]", results.join(",")) } else { results.concat() }
}

/// One call's part of an answer.
fn write_result(method: &Method, outputs: &[Value]) -> String {
    let mut parts = Vec::new();
    for (ty, value) in method.outputs().into_iter().zip(outputs) {
        parts.push(write_compactly(ty, value));
    }
    if parts.is_empty() { "null".to_string() } else { parts.join(", ") }
}
