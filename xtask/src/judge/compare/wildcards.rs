//! Extends the `_` in a problem's stored answers to all its answers.
//!
//! In `2, nums = [1,2,_]`, the first output counts the items that matter. The reference prints no
//! `_`, so the rule is learned from the stored answers and then applied to the reference's too.

use std::borrow::Cow;

use crate::calls::Value;

/// The outputs that are lists of which only the first `k` items matter, where `k` is the first
/// output. Bit `i` stands for output `i`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CountedLists(u64);

impl CountedLists {
    /// Finds the lists that have a `_` in some answer, and always right after the first `k` items.
    pub fn learn(answers: impl IntoIterator<Item = Vec<Value>>) -> Self {
        let (mut agreeing, mut disagreeing) = (0, 0);
        for outputs in answers {
            for (bit, output) in (0..u64::BITS).zip(&outputs) {
                let Value::List(items) = output else { continue };
                match items.iter().position(|item| matches!(item, Value::Wildcard)) {
                    None => {}
                    position if position == count(&outputs) => agreeing |= 1 << bit,
                    Some(_) => disagreeing |= 1 << bit,
                }
            }
        }
        CountedLists(agreeing & !disagreeing)
    }

    /// Returns `outputs` with a `_` in place of the items that do not matter.
    pub fn with_wildcards(self, outputs: &[Value]) -> Cow<'_, [Value]> {
        let Some(count) = count(outputs).filter(|_| self.0 != 0) else { return outputs.into() };
        let mut outputs = outputs.to_vec();
        for (bit, output) in (0..u64::BITS).zip(&mut outputs) {
            if let Value::List(items) = output
                && self.0 & (1 << bit) != 0
            {
                items.truncate(count);
                items.push(Value::Wildcard);
            }
        }
        outputs.into()
    }
}

fn count(outputs: &[Value]) -> Option<usize> {
    match outputs.first()? {
        Value::Integer(count) => usize::try_from(*count).ok(),
        _ => None,
    }
}
