//! Describes a function attempt's calls: their arguments, and the expected and returned results.

use super::drawing;
use super::layout::block;
use super::text::{DIM, Text, WARN, paint, text};
use crate::calls::notation::Notation;
use crate::calls::{Call, Method, NodeKind, Passing, Type, Value};
use crate::catalogue::settings::AnyOrder;
use crate::judge::compare::Unmatched;
use crate::judge::function::{CallEvidence, ListedCall, Listing, Returned};
use crate::support::text::escape::visible;
use crate::support::text::names::count;

/// A call of more columns than this gets a line for each argument.
const LONGEST_CALL: usize = 64;
const LONGEST_LINE: usize = 74;

/// Returns the call's number for a headline, or nothing if the input has only one call.
pub fn place(evidence: &CallEvidence) -> String {
    let (number, count) = (evidence.index + 1, evidence.count);
    match evidence.returned {
        Returned::Unknown => format!(", call {number} of {count} or a later one"),
        _ if count > 1 => format!(", call {number} of {count}"),
        _ => String::new(),
    }
}

/// Describes the call and its results. If the problem `has_checker`, the reference's result is
/// only one of the right answers.
pub fn explain(evidence: &CallEvidence, has_checker: bool) -> Vec<Text> {
    let mut lines = match evidence.notation.signature.class {
        Some(_) => block("calls", history(evidence)),
        None => {
            let drawings = Drawings::BesideText;
            block("arguments", arguments(&evidence.notation, &evidence.call, None, drawings))
        }
    };
    lines.extend(results(evidence, has_checker));
    if evidence.shares_an_argument {
        let note =
            "Earlier calls were given this very list, so a change to it would still be there.";
        lines.push(text!["  ", paint(DIM, note)]);
    }
    lines
}

/// Describes the expected result, the returned one, and where they differ.
pub fn results(evidence: &CallEvidence, has_checker: bool) -> Vec<Text> {
    let (notation, method) = (&evidence.notation, evidence.method());
    let mut lines = Vec::new();
    if let Some(expected) = evidence.expected.as_ref().filter(|outputs| !outputs.is_empty()) {
        let mut shown = outputs(notation, method, expected, Drawings::BesideText);
        if has_checker {
            shown[0] += paint(DIM, "  (or any other right answer)");
        }
        lines.extend(block("expected", &shown));
    }
    match &evidence.returned {
        Returned::Outputs(values) if !values.is_empty() => {
            lines.extend(block("returned", outputs(notation, method, values, Drawings::BesideText)))
        }
        Returned::Invalid(what) => {
            lines.extend(block("returned", &[visible(notation.reword(what))]))
        }
        _ => {}
    }
    if let Some(place) = difference(evidence).filter(|_| !has_checker) {
        lines.extend(block("differs", &[place]));
    }
    if let Some(items) = evidence.unmatched.as_ref().filter(|_| !has_checker) {
        lines.extend(unmatched(items));
    }
    if let Some(order) = evidence.order_needed.filter(|_| !has_checker) {
        lines.extend(other_order(order, notation.signature.uses_notation));
    }
    lines
}

/// Sets a prediction, which the evidence has as the returned result, beside the right result.
pub fn prediction(evidence: &CallEvidence) -> Vec<Text> {
    let (Returned::Outputs(predicted), Some(right)) = (&evidence.returned, &evidence.expected)
    else {
        return Vec::new();
    };
    let shown = |values| [visible(evidence.notation.outputs(evidence.method(), values))];
    [block("predicted", shown(predicted)), block("right", shown(right))].concat()
}

/// Says that only the order is wrong. A problem that `is_own` may lack the setting that allows it.
pub(super) fn other_order(needed: AnyOrder, is_own: bool) -> Vec<Text> {
    let mut lines = vec![paint(DIM, "  These are the right items in another order.")];
    if is_own {
        let value = if needed == AnyOrder::Nested { "\"nested\"" } else { "true" };
        lines.push(paint(
            DIM,
            format!("  If the statement allows that, set `any_order = {value}` in problem.toml."),
        ));
    }
    lines
}

/// Lists each call in order, with its result if it has one.
pub fn listing(listing: &Listing) -> Vec<Text> {
    list_calls(listing, Drawings::BesideText)
}

/// Like [`listing`], for a statement, where a tree or a grid is shown once.
pub fn example(listing: &Listing) -> Vec<Text> {
    let lines = list_calls(listing, Drawings::InPlaceOfText);
    lines
        .iter()
        .flat_map(|line| folded(&line.unstyled(), &["}, ", "), ", "→ "]))
        .map(Text::from)
        .collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Drawings {
    /// The text can be given back to `--call`.
    BesideText,
    InPlaceOfText,
}

fn list_calls(listing: &Listing, drawings: Drawings) -> Vec<Text> {
    let mut lines = Vec::new();
    let mut previous = None;
    for listed in &listing.calls {
        lines.extend(with_result(&listing.notation, listed, previous, drawings));
        previous = Some(&listed.call);
    }
    if listing.count > listing.calls.len() {
        let more = count(listing.count - listing.calls.len(), "more call");
        lines.push(paint(DIM, format!("… and {more}")));
    }
    lines
}

/// Formats a call on one line if it is short and has no drawing, or else on several.
fn with_result(
    notation: &Notation,
    listed: &ListedCall,
    previous: Option<&Call>,
    drawings: Drawings,
) -> Vec<Text> {
    let method = &notation.signature.methods[listed.call.method];
    let parts = arguments(notation, &listed.call, previous, drawings);
    let call = text![visible(notation.name(method)), "(", Text::join(parts.clone(), ", "), ")"];
    let (mut lines, mut last) = (Vec::new(), call.clone());
    if parts.len() > method.parameters.len() || call.width() > LONGEST_CALL {
        lines.push(text![visible(notation.name(method)), "("]);
        lines.extend(parts.iter().map(|part| text!["  ", part]));
        last = ")".into();
    }
    let mut drawn = Vec::new();
    if let Some(values) = listed.outputs.as_ref().filter(|values| !values.is_empty()) {
        drawn = outputs(notation, method, values, drawings);
        last += text![" → ", drawn.remove(0)];
        if let Some(expected) = &listed.expected {
            last += paint(
                WARN,
                format!("  (expected {})", visible(notation.outputs(method, expected))),
            );
        }
    }
    lines.push(last);
    lines.extend(drawn);
    lines
}

/// Formats each argument on a line, with its drawing under it if it has one.
fn arguments(
    notation: &Notation,
    call: &Call,
    previous: Option<&Call>,
    drawings: Drawings,
) -> Vec<Text> {
    let mut lines = Vec::new();
    let parameters = &notation.signature.methods[call.method].parameters;
    for (index, text) in notation.arguments(call).into_iter().enumerate() {
        let (parameter, value) = (&parameters[index], &call.arguments[index]);
        let name = (notation.spelling.parameter)(&parameter.name);
        let drawn = drawing::of(&parameter.ty, value);
        let is_repeated = |it: &Call| it.method == call.method && it.arguments[index] == *value;
        if drawings == Drawings::BesideText || drawn.is_empty() {
            lines.push(visible(text));
        } else if previous.is_some_and(is_repeated) {
            lines.push(format!("{name} = as above"));
            continue;
        } else {
            let rest = drawing::rest_of(notation, &parameter.ty, value);
            lines.push(visible(format!("{name} = {rest}")));
        }
        lines.extend(drawn);
    }
    lines.into_iter().map(Text::from).collect()
}

/// Breaks a line of a statement's code after some of the `separators`, so that it fits 80 columns.
pub(super) fn folded(line: &str, separators: &[&str]) -> Vec<String> {
    let ends = separators.iter().flat_map(|it| line.match_indices(it).map(|(at, _)| at + it.len()));
    let mut ends: Vec<usize> = ends.chain([line.len()]).collect();
    ends.sort_unstable();
    let (mut lines, mut start) = (Vec::<String>::new(), 0);
    for end in ends {
        let piece = &line[start..end];
        match lines.last_mut() {
            Some(last) if last.chars().count() + piece.chars().count() <= LONGEST_LINE => {
                *last += piece
            }
            Some(_) => lines.push(format!("    {piece}")),
            None => lines.push(piece.to_string()),
        }
        start = end;
    }
    lines.iter().map(|line| line.trim_end().to_string()).collect()
}

fn outputs(
    notation: &Notation,
    method: &Method,
    values: &[Value],
    drawings: Drawings,
) -> Vec<Text> {
    let mut text = Text::from(visible(notation.outputs(method, values)));
    if let ([ty], [value]) = (&method.outputs()[..], values)
        && drawings == Drawings::InPlaceOfText
        && !drawing::of(ty, value).is_empty()
    {
        text = visible(drawing::rest_of(notation, ty, value)).into();
    }
    let changed =
        method.parameters.iter().filter(|parameter| parameter.passing == Passing::Changed);
    let changed: Vec<String> = changed.map(|it| (notation.spelling.parameter)(&it.name)).collect();
    if !changed.is_empty() {
        let result = if method.result.is_some() { "the result, and " } else { "" };
        text += paint(DIM, format!("  ({result}{} after the call)", changed.join(" and ")));
    }
    let mut lines = vec![text];
    for (ty, value) in method.outputs().into_iter().zip(values) {
        lines.extend(drawing::of(ty, value).into_iter().map(Text::from));
    }
    lines
}

/// Lists the earlier calls on the object with their results, and then the failing call.
fn history(evidence: &CallEvidence) -> Vec<Text> {
    let notation = &evidence.notation;
    let mut lines = Vec::new();
    let mut next = evidence.earlier.first().map_or(0, |first| first.index);
    for earlier in &evidence.earlier {
        if earlier.index > next {
            lines.push(paint(DIM, format!("… {} left out", count(earlier.index - next, "call"))));
        }
        next = earlier.index + 1;
        let mut text = Text::from(visible(notation.call(&earlier.call)));
        if !earlier.outputs.is_empty() {
            let method = &notation.signature.methods[earlier.call.method];
            text +=
                paint(DIM, format!(" → {}", visible(notation.outputs(method, &earlier.outputs))));
        }
        lines.push(text);
    }
    lines.push(visible(notation.call(&evidence.call)).into());
    lines
}

/// Returns where a compound result first differs, such as "first at [3].cargo".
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
                path +=
                    &format!(".{}", (evidence.notation.spelling.field)(&record.fields[index].name));
                ty = record.fields[index].ty.clone();
                continue;
            }
            Type::Char | Type::Enum(_) | Type::Nodes(NodeKind::Cycle) => break,
            Type::List(item) | Type::Array(item, _) => ty = *item,
            Type::Grid(item) => ty = Type::List(item),
            _ => {}
        }
        path += &format!("[{index}]");
    }
    (!path.is_empty()).then(|| format!("first at {path}"))
}

/// Lists the missing and extra items of a list that may be in any order.
pub(super) fn unmatched(unmatched: &Unmatched) -> Vec<Text> {
    let mut lines = Vec::new();
    for (label, items) in [("missing", &unmatched.missing), ("extra", &unmatched.extra)] {
        let mut text = items.shown.join(", ");
        if items.count > items.shown.len() {
            text += &format!(" and {} more", items.count - items.shown.len());
        }
        if items.count > 0 {
            lines.extend(block(label, &[text]));
        }
    }
    lines
}
