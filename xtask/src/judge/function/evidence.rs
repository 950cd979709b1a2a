//! What is kept of a function's run: the call that matters, cut to a size that can be shown.

use std::sync::Arc;

use crate::calls::wire::{self, Arguments, CALLS_FLUSHED, Fault};
use crate::calls::{Call, Method, Signature, Value};
use crate::judge::Evidence;
use crate::judge::compare::{Comparison, Unmatched};

/// In characters. A value is kept whole up to the first length, and else cut to the second.
const ARGUMENT_ROOM: (usize, usize) = (700, 60);
const RESULT_ROOM: (usize, usize) = (240, 50);
/// Of a class: so many of the calls before the one that matters, besides the first.
const EARLIER_CALLS_KEPT: usize = 20;

#[derive(Clone)]
pub struct FunctionEvidence {
    /// Its standard output, which is the user's own to debug with.
    pub printed: Evidence,
    /// The call that failed, if that can be told.
    pub call: Option<CallEvidence>,
    /// If time ran out: how much it was given to do.
    pub workload: Option<Workload>,
}

#[derive(Clone)]
pub struct Workload {
    pub calls: usize,
    /// Of the arguments of the call at which it was stopped or, for a class, of the first call.
    pub sizes: Vec<String>,
}

#[derive(Clone)]
pub struct CallEvidence {
    pub signature: Arc<Signature>,
    /// Counted from 0, among the input's `count` calls.
    pub index: usize,
    pub count: usize,
    pub call: Call,
    /// Of a class: the call that made the object, and the last ones before this.
    pub earlier: Vec<Earlier>,
    /// It was given the very list that an earlier call was, with any change made to it.
    pub shares_an_argument: bool,
    /// The reference's outputs, if it has any.
    pub expected: Option<Vec<Value>>,
    pub returned: Returned,
    /// In which output the two first differ, and then where in that.
    pub difference: Option<Vec<usize>>,
    /// In place of that, if they differ in a list that may be in any order.
    pub unmatched: Option<Unmatched>,
}

#[derive(Clone)]
pub struct Earlier {
    pub index: usize,
    pub call: Call,
    pub outputs: Vec<Value>,
}

#[derive(Clone)]
pub enum Returned {
    Outputs(Vec<Value>),
    /// Something that is no value of its type, such as "a list with a cycle".
    Unfit(String),
    /// The run ended in this call.
    Nothing,
    /// The run ended in this call or in a later one.
    Unknown,
}

impl CallEvidence {
    /// `expected` and `returned` hold each call's result, as far as there are any.
    pub fn of(
        signature: &Arc<Signature>,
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
        let (mut difference, mut unmatched) = (None, None);
        if let (Some(expected), Some(Ok(outputs))) = (&expected, &outputs)
            && let Some(found) = values.difference(expected, outputs)
        {
            (difference, unmatched) = (Some(found.path), found.unmatched);
        }
        let place = difference.as_deref().unwrap_or_default();
        let call = cut_call(arguments.call(index).ok()?);
        let is_method = signature.class.is_some() && call.method != 0;
        Some(CallEvidence {
            signature: signature.clone(),
            index,
            count: arguments.count(),
            call,
            earlier: if is_method { earlier(arguments, index, returned)? } else { Vec::new() },
            shares_an_argument: arguments.repeats(index),
            expected: expected.map(|values| cut_outputs(&values, place)),
            returned: match outputs {
                Some(Ok(values)) => Returned::Outputs(cut_outputs(&values, place)),
                Some(Err(Fault::Unfit(what))) => Returned::Unfit(what),
                _ if index < CALLS_FLUSHED => Returned::Nothing,
                _ => Returned::Unknown,
            },
            difference,
            unmatched,
        })
    }

    /// The calls that repeat this one, with itself last. None if any was cut or left out.
    pub fn whole_calls(&self) -> Option<Vec<Call>> {
        let mut calls: Vec<Call> = self.earlier.iter().map(|it| it.call.clone()).collect();
        let first = self.earlier.first().map_or(self.index, |first| first.index);
        let has_all = first + calls.len() == self.index;
        calls.push(self.call.clone());
        let is_whole = calls.iter().flat_map(|call| &call.arguments).all(Value::is_whole);
        (has_all && is_whole).then_some(calls)
    }

    pub fn method(&self) -> &Method {
        &self.signature.methods[self.call.method]
    }
}

pub(super) fn are_alike(
    method: &Method,
    expected: Option<&&[u8]>,
    returned: Option<&&[u8]>,
    comparison: Comparison,
) -> bool {
    let read = |bytes: Option<&&[u8]>| wire::read_result(method, bytes?).ok();
    let (Some(expected), Some(returned)) = (read(expected), read(returned)) else { return false };
    comparison.for_call().difference(&expected, &returned).is_none()
}

fn earlier(arguments: &Arguments, index: usize, returned: &[&[u8]]) -> Option<Vec<Earlier>> {
    let made = arguments.start_of_object(index);
    let recent = index.saturating_sub(EARLIER_CALLS_KEPT).max(made + 1)..index;
    let mut kept = Vec::new();
    for index in std::iter::once(made).chain(recent) {
        let outputs = wire::read_result(arguments.method(index), returned.get(index)?).ok()?;
        let call = cut_call(arguments.call(index).ok()?);
        kept.push(Earlier { index, call, outputs: cut_outputs(&outputs, &[]) });
    }
    Some(kept)
}

pub(super) fn cut_call(call: Call) -> Call {
    let arguments = call.arguments.iter().map(|value| cut(value, ARGUMENT_ROOM, &[]));
    Call { arguments: arguments.collect(), ..call }
}

pub(super) fn cut_outputs(outputs: &[Value], place: &[usize]) -> Vec<Value> {
    let mut kept = Vec::new();
    for (index, value) in outputs.iter().enumerate() {
        kept.push(cut(value, RESULT_ROOM, place.strip_prefix(&[index]).unwrap_or_default()));
    }
    kept
}

fn cut(value: &Value, (whole, part): (usize, usize), place: &[usize]) -> Value {
    let kept = value.cut(whole, place);
    if kept.is_whole() { kept } else { value.cut(part, place) }
}
