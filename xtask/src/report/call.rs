//! One call of a function attempt: its arguments, the result expected and the one returned.

use super::drawing;
use super::failure::block;
use super::style::{DIM, paint};
use crate::calls::notation::{write_arguments, write_method_call, write_outputs};
use crate::calls::{Method, Passing, Type, Value};
use crate::judge::function::{CallEvidence, Returned};
use crate::support::text::escape::visible;
use crate::support::text::names::count;

/// Which of an input's calls it is, for a headline. Empty if there is only one.
pub fn place(evidence: &CallEvidence) -> String {
    let (number, count) = (evidence.index + 1, evidence.count);
    match evidence.returned {
        Returned::Unknown => format!(", call {number} of {count} or a later one"),
        _ if count > 1 => format!(", call {number} of {count}"),
        _ => String::new(),
    }
}

/// `any_will_do` is for a problem with a checker, where the reference's result is one of several.
pub fn explain(evidence: &CallEvidence, any_will_do: bool) -> Vec<String> {
    let method = evidence.method();
    let mut lines = match evidence.signature.class {
        Some(_) => block("calls", &history(evidence)),
        None => block("arguments", &arguments(method, &evidence.call.arguments)),
    };
    if let Some(expected) = evidence.expected.as_ref().filter(|outputs| !outputs.is_empty()) {
        let mut shown = outputs(method, expected);
        if any_will_do {
            shown[0] += &paint(DIM, "  (or any other right answer)");
        }
        lines.extend(block("expected", &shown));
    }
    match &evidence.returned {
        Returned::Outputs(values) if !values.is_empty() => {
            lines.extend(block("returned", &outputs(method, values)))
        }
        Returned::Unfit(what) => lines.extend(block("returned", &[visible(what)])),
        _ => {}
    }
    if let Some(place) = difference(evidence).filter(|_| !any_will_do) {
        lines.extend(block("differs", &[place]));
    }
    if evidence.shares_an_argument {
        let note =
            "Earlier calls were given this very list, so a change to it would still be there.";
        lines.push(format!("  {}", paint(DIM, note)));
    }
    lines
}

/// One on each line, with a drawing under each that has one.
pub fn arguments(method: &Method, values: &[Value]) -> Vec<String> {
    let mut lines = Vec::new();
    let typed = method.parameters.iter().zip(values);
    for (text, (parameter, value)) in write_arguments(method, values).into_iter().zip(typed) {
        lines.push(visible(text));
        lines.extend(drawing::of(&parameter.ty, value));
    }
    lines
}

pub fn outputs(method: &Method, values: &[Value]) -> Vec<String> {
    let mut text = visible(write_outputs(method, values));
    let changed =
        method.parameters.iter().filter(|parameter| parameter.passing == Passing::Changed);
    let changed: Vec<&str> = changed.map(|parameter| parameter.name.as_str()).collect();
    if !changed.is_empty() {
        let result = if method.result.is_some() { "the result, and " } else { "" };
        text += &paint(DIM, format!("  ({result}{} after the call)", changed.join(" and ")));
    }
    let mut lines = vec![text];
    for (ty, value) in method.outputs().into_iter().zip(values) {
        lines.extend(drawing::of(ty, value));
    }
    lines
}

/// The calls that led to this one, each with what it returned, and then this one.
fn history(evidence: &CallEvidence) -> Vec<String> {
    let signature = &evidence.signature;
    let mut lines = Vec::new();
    let mut next = evidence.earlier.first().map_or(0, |first| first.index);
    for earlier in &evidence.earlier {
        if earlier.index > next {
            lines.push(paint(DIM, format!("… {} left out", count(earlier.index - next, "call"))));
        }
        next = earlier.index + 1;
        let mut text = visible(write_method_call(signature, &earlier.call));
        if !earlier.outputs.is_empty() {
            let method = &signature.methods[earlier.call.method];
            text += &paint(DIM, format!(" → {}", visible(write_outputs(method, &earlier.outputs))));
        }
        lines.push(text);
    }
    lines.push(visible(write_method_call(signature, &evidence.call)));
    lines
}

/// Where a result with parts first differs, such as "first at [3].cargo".
fn difference(evidence: &CallEvidence) -> Option<String> {
    let (output, place) = evidence.difference.as_ref()?.split_first()?;
    let mut ty = evidence.method().outputs()[*output].clone();
    let mut path = String::new();
    for &index in place {
        if let Type::Option(inner) = ty {
            ty = *inner;
        }
        match ty {
            Type::Record(record) => {
                path += &format!(".{}", record.fields[index].name);
                ty = record.fields[index].ty.clone();
                continue;
            }
            Type::Enum(_) => break,
            Type::List(item) | Type::Array(item, _) => ty = *item,
            Type::Grid(item) => ty = Type::List(item),
            _ => {}
        }
        path += &format!("[{index}]");
    }
    (!path.is_empty()).then(|| format!("first at {path}"))
}
