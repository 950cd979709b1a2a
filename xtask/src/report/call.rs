//! One call of a function attempt: its arguments, the result expected and the one returned.

use super::drawing;
use super::failure::{block, unmatched};
use super::style::{DIM, WARN, paint, width};
use crate::calls::notation::{write_arguments, write_method_call, write_outputs};
use crate::calls::{Method, Passing, Signature, Type, Value};
use crate::judge::function::{CallEvidence, ListedCall, Listing, Returned};
use crate::support::text::escape::visible;
use crate::support::text::names::count;

/// In columns. A longer call has a line for each argument.
const LONGEST_CALL: usize = 64;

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
    lines.extend(results(evidence, any_will_do));
    if evidence.shares_an_argument {
        let note =
            "Earlier calls were given this very list, so a change to it would still be there.";
        lines.push(format!("  {}", paint(DIM, note)));
    }
    lines
}

/// The result expected, the one returned, and where they differ.
pub fn results(evidence: &CallEvidence, any_will_do: bool) -> Vec<String> {
    let method = evidence.method();
    let mut lines = Vec::new();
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
        Returned::Invalid(what) => lines.extend(block("returned", &[visible(what)])),
        _ => {}
    }
    if let Some(place) = difference(evidence).filter(|_| !any_will_do) {
        lines.extend(block("differs", &[place]));
    }
    if let Some(items) = evidence.unmatched.as_ref().filter(|_| !any_will_do) {
        lines.extend(unmatched(items));
    }
    lines
}

/// Each call in order, with its result if it has one.
pub fn listing(listing: &Listing) -> Vec<String> {
    let mut lines = Vec::new();
    for listed in &listing.calls {
        lines.extend(with_result(&listing.signature, listed));
    }
    if listing.count > listing.calls.len() {
        let more = count(listing.count - listing.calls.len(), "more call");
        lines.push(paint(DIM, format!("… and {more}")));
    }
    lines
}

/// On one line if it is short, and has nothing to draw.
fn with_result(signature: &Signature, listed: &ListedCall) -> Vec<String> {
    let method = &signature.methods[listed.call.method];
    let call = visible(write_method_call(signature, &listed.call));
    let parts = arguments(method, &listed.call.arguments);
    let (mut lines, mut last) = (Vec::new(), call.clone());
    if (parts.len() > method.parameters.len() || width(&call) > LONGEST_CALL)
        && let Some((name, _)) = call.split_once('(')
    {
        lines.push(format!("{name}("));
        lines.extend(parts.iter().map(|part| format!("  {part}")));
        last = ")".to_string();
    }
    let mut drawn = Vec::new();
    if let Some(values) = listed.outputs.as_ref().filter(|values| !values.is_empty()) {
        drawn = outputs(method, values);
        last += &format!(" → {}", drawn.remove(0));
        if let Some(expected) = &listed.expected {
            last +=
                &paint(WARN, format!("  (expected {})", visible(write_outputs(method, expected))));
        }
    }
    lines.push(last);
    lines.extend(drawn);
    lines
}

/// One on each line, with a drawing under each that has one.
fn arguments(method: &Method, values: &[Value]) -> Vec<String> {
    let mut lines = Vec::new();
    let typed = method.parameters.iter().zip(values);
    for (text, (parameter, value)) in write_arguments(method, values).into_iter().zip(typed) {
        lines.push(visible(text));
        lines.extend(drawing::of(&parameter.ty, value));
    }
    lines
}

fn outputs(method: &Method, values: &[Value]) -> Vec<String> {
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
