//! The calls of a run in order, each with its result, to be looked at and not judged.

use std::sync::Arc;

use super::evidence::{are_alike, cut_call, cut_outputs};
use crate::calls::wire::{self, Arguments};
use crate::calls::{Call, Signature, Value};
use crate::judge::compare::Comparison;

/// Of an input's calls, so many are listed.
pub const CALLS_LISTED: usize = 40;

#[derive(Clone)]
pub struct Listing {
    pub signature: Arc<Signature>,
    /// The first ones, with long values cut.
    pub calls: Vec<Listed>,
    /// Of all the calls.
    pub count: usize,
}

#[derive(Clone)]
pub struct Listed {
    pub call: Call,
    /// None if it did not return, or returned no value of its type.
    pub outputs: Option<Vec<Value>>,
    /// The reference's outputs, if they were compared and differ.
    pub expected: Option<Vec<Value>>,
}

impl Listing {
    /// The first `most` calls, with as many results as the file of `results` has.
    pub fn of(
        signature: &Arc<Signature>,
        arguments: &Arguments,
        results: &[u8],
        most: usize,
    ) -> Self {
        let results = arguments.split_results(results);
        let mut calls = Vec::new();
        for index in 0..arguments.count().min(most) {
            let Ok(call) = arguments.call(index) else { break };
            let outputs = outputs_of(arguments, &results, index);
            calls.push(Listed { call: cut_call(call), outputs, expected: None });
        }
        Listing { signature: signature.clone(), calls, count: arguments.count() }
    }

    /// Adds the `expected` result to each call that `returned` another.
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
            if !are_alike(method, expected.get(index), returned.get(index), comparison) {
                listed.expected = outputs_of(arguments, &expected, index);
            }
        }
    }
}

/// What one call returned, cut to a size that can be shown.
fn outputs_of(arguments: &Arguments, results: &[&[u8]], index: usize) -> Option<Vec<Value>> {
    let outputs = wire::read_result(arguments.method(index), results.get(index)?).ok()?;
    Some(cut_outputs(&outputs, &[]))
}
