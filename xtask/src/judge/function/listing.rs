//! The calls of a run in order, each with its result, for display.

use super::evidence::{cut_call, cut_outputs, results_match};
use crate::calls::notation::Notation;
use crate::calls::wire::{self, Arguments};
use crate::calls::{Call, Value};
use crate::judge::compare::Comparison;

/// At most this many of an input's calls are listed.
pub const CALLS_LISTED: usize = 40;

#[derive(Clone)]
pub struct Listing {
    pub notation: Notation,
    /// The first calls, with long values cut.
    pub calls: Vec<ListedCall>,
    /// The number of all the calls.
    pub count: usize,
}

#[derive(Clone)]
pub struct ListedCall {
    pub call: Call,
    /// The outputs. `None` if the call did not return, or returned an invalid value.
    pub outputs: Option<Vec<Value>>,
    /// The reference's outputs, if they were compared and differ.
    pub expected: Option<Vec<Value>>,
}

impl Listing {
    /// Lists the first `limit` calls, with as many results as `results` holds.
    pub fn of(notation: &Notation, arguments: &Arguments, results: &[u8], limit: usize) -> Self {
        let results = arguments.split_results(results);
        let mut calls = Vec::new();
        for index in 0..arguments.count().min(limit) {
            let Ok(call) = arguments.call(index) else { break };
            let outputs = outputs_of(arguments, &results, index);
            calls.push(ListedCall { call: cut_call(call), outputs, expected: None });
        }
        Listing { notation: notation.clone(), calls, count: arguments.count() }
    }

    /// Adds the expected outputs to each call that returned something else.
    pub fn compare(
        &mut self,
        arguments: &Arguments,
        expected: &[u8],
        returned: &[u8],
        comparison: Comparison,
    ) {
        let (expected, returned) =
            (arguments.split_results(expected), arguments.split_results(returned));
        for (index, listed) in self.calls.iter_mut().enumerate() {
            let method = arguments.method(index);
            if !results_match(method, expected.get(index), returned.get(index), comparison) {
                let outputs = expected.get(index).and_then(|it| wire::read_result(method, it).ok());
                let lists = comparison.for_call().counted_lists;
                listed.expected = outputs.map(|it| cut_outputs(&lists.with_wildcards(&it), &[]));
            }
        }
    }
}

/// Returns one call's outputs, cut to a size that can be shown.
fn outputs_of(arguments: &Arguments, results: &[&[u8]], index: usize) -> Option<Vec<Value>> {
    let outputs = wire::read_result(arguments.method(index), results.get(index)?).ok()?;
    Some(cut_outputs(&outputs, &[]))
}
