//! The evidence from a function's run: the call that matters, cut to a size that can be shown.

use crate::calls::notation::Notation;
use crate::calls::wire::{self, Arguments, CALLS_FLUSHED, WireError};
use crate::calls::{Call, Method, Type, Value};
use crate::catalogue::settings::AnyOrder;
use crate::judge::compare::{Comparison, Unmatched};
use crate::support::text::excerpt::Printed;

/// Lengths in characters. A value is kept whole up to the first length, and otherwise cut to the
/// second.
const ARGUMENT_ROOM: (usize, usize) = (700, 60);
const RESULT_ROOM: (usize, usize) = (240, 50);
/// For a class, this many calls before the failed one are kept, besides the constructor.
const EARLIER_CALLS_KEPT: usize = 20;

#[derive(Clone)]
pub struct FunctionEvidence {
    /// What the attempt printed. It is for the user's debugging, and is not judged.
    pub printed: Printed,
    /// The call that failed, if it is known.
    pub call: Option<CallEvidence>,
    /// The size of the input, if time ran out.
    pub workload: Option<Workload>,
}

#[derive(Clone)]
pub struct Workload {
    pub calls: usize,
    /// The argument sizes of the call that was stopped or, for a class, of the constructor.
    pub sizes: Vec<String>,
}

#[derive(Clone)]
pub struct CallEvidence {
    pub notation: Notation,
    /// The call's index among the input's `count` calls.
    pub index: usize,
    pub count: usize,
    pub call: Call,
    /// For a class, the constructor and the last calls before this one.
    pub earlier: Vec<EarlierCall>,
    /// An earlier call got the same list, so a change to it would still be there.
    pub shares_an_argument: bool,
    /// The expected outputs, if they are known.
    pub expected: Option<Vec<Value>>,
    pub returned: Returned,
    /// The index of the first output that differs, followed by the path inside it.
    pub difference: Option<Vec<usize>>,
    /// The unmatched items, if the difference is in a list that may be in any order.
    pub unmatched: Option<Unmatched>,
    /// Set if a list has the right items in another order.
    pub order_needed: Option<AnyOrder>,
}

#[derive(Clone)]
pub struct EarlierCall {
    pub index: usize,
    pub call: Call,
    pub outputs: Vec<Value>,
}

#[derive(Clone)]
pub enum Returned {
    Outputs(Vec<Value>),
    /// The result is not a value of its type. The text describes it, as in "a list with a cycle".
    Invalid(String),
    /// The run ended in this call.
    Nothing,
    /// The run ended in this call or in a later one.
    Unknown,
}

impl CallEvidence {
    /// `expected` and `returned` hold one result for each call, and may end early.
    pub fn of(
        notation: &Notation,
        arguments: &Arguments,
        index: usize,
        expected: &[&[u8]],
        returned: &[&[u8]],
        comparison: Comparison,
    ) -> Option<Self> {
        let method = arguments.method(index);
        let expected = expected.get(index).and_then(|bytes| wire::read_result(method, bytes).ok());
        let outputs = returned.get(index).map(|bytes| wire::read_result(method, bytes));
        let values = comparison.for_call();
        let expected = expected.map(|it| values.counted_lists.with_wildcards(&it).into_owned());
        let (mut difference, mut unmatched, mut order_needed) = (None, None, None);
        if let (Some(expected), Some(Ok(outputs))) = (&expected, &outputs)
            && let Some(found) = values.difference(expected, outputs)
        {
            (difference, unmatched) = (Some(found.path), found.unmatched);
            // In a tree or a graph, the order of the items is the shape.
            if !method.outputs().iter().any(|ty| matches!(ty, Type::Tree | Type::Nodes(_))) {
                order_needed = values.order_needed(expected, outputs);
            }
        }
        let path = difference.as_deref().unwrap_or_default();
        let call = cut_call(arguments.call(index).ok()?);
        let is_method = notation.signature.class.is_some() && call.method != 0;
        Some(CallEvidence {
            notation: notation.clone(),
            index,
            count: arguments.count(),
            call,
            earlier: if is_method { earlier(arguments, index, returned)? } else { Vec::new() },
            shares_an_argument: arguments.repeats(index),
            expected: expected.map(|values| cut_outputs(&values, path)),
            returned: match outputs {
                Some(Ok(values)) => Returned::Outputs(cut_outputs(&values, path)),
                Some(Err(WireError::BadResult(what))) => Returned::Invalid(what),
                Some(Err(WireError::Negative { number, is_optional })) => {
                    Returned::Invalid(wire::negative(number, is_optional, notation.spelling))
                }
                _ if index < CALLS_FLUSHED => Returned::Nothing,
                _ => Returned::Unknown,
            },
            difference,
            unmatched,
            order_needed,
        })
    }

    /// Returns the calls that reproduce this one, ending with it. Returns `None` if any was cut or
    /// left out.
    pub fn whole_calls(&self) -> Option<Vec<Call>> {
        let mut calls: Vec<Call> = self.earlier.iter().map(|it| it.call.clone()).collect();
        let first = self.earlier.first().map_or(self.index, |first| first.index);
        let has_all = first + calls.len() == self.index;
        calls.push(self.call.clone());
        let is_complete = calls.iter().flat_map(|call| &call.arguments).all(Value::is_complete);
        (has_all && is_complete).then_some(calls)
    }

    pub fn method(&self) -> &Method {
        &self.notation.signature.methods[self.call.method]
    }
}

pub(super) fn results_match(
    method: &Method,
    expected: Option<&&[u8]>,
    returned: Option<&&[u8]>,
    comparison: Comparison,
) -> bool {
    let read = |bytes: Option<&&[u8]>| wire::read_result(method, bytes?).ok();
    let (Some(expected), Some(returned)) = (read(expected), read(returned)) else { return false };
    comparison.for_call().difference(&expected, &returned).is_none()
}

fn earlier(arguments: &Arguments, index: usize, returned: &[&[u8]]) -> Option<Vec<EarlierCall>> {
    let made = arguments.start_of_object(index);
    let recent = index.saturating_sub(EARLIER_CALLS_KEPT).max(made + 1)..index;
    let mut kept = Vec::new();
    for index in std::iter::once(made).chain(recent) {
        let outputs = wire::read_result(arguments.method(index), returned.get(index)?).ok()?;
        let call = cut_call(arguments.call(index).ok()?);
        kept.push(EarlierCall { index, call, outputs: cut_outputs(&outputs, &[]) });
    }
    Some(kept)
}

pub(super) fn cut_call(call: Call) -> Call {
    let arguments = call.arguments.iter().map(|value| cut(value, ARGUMENT_ROOM, &[]));
    Call { arguments: arguments.collect(), ..call }
}

pub(super) fn cut_outputs(outputs: &[Value], path: &[usize]) -> Vec<Value> {
    let mut kept = Vec::new();
    for (index, value) in outputs.iter().enumerate() {
        kept.push(cut(value, RESULT_ROOM, path.strip_prefix(&[index]).unwrap_or_default()));
    }
    kept
}

fn cut(value: &Value, (whole, part): (usize, usize), path: &[usize]) -> Value {
    let kept = value.cut(whole, path);
    if kept.is_complete() { kept } else { value.cut(part, path) }
}
