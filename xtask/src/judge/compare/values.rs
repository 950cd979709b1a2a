//! The one comparer of values. Printed outputs and the results of calls both end up here.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::text::{Tolerance, tokens_mismatch};
use super::wildcards::CountedLists;
use crate::calls::Value;
use crate::calls::notation::write_untyped;
use crate::catalogue::settings::AnyOrder;
use crate::support::text::escape::{clip, visible};

const ITEMS_SHOWN: usize = 4;
const ITEM_WIDTH: usize = 40;
/// Items that sorting fails to pair are compared each with each, up to this many.
const MAX_COMPARED_PAIRWISE: usize = 2000;

/// What may differ between two equal answers. The default allows no difference.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Values {
    pub tolerance: Option<Tolerance>,
    /// The values are normally printed and compared as tokens. As between tokens, the tolerance
    /// then applies to integers and to the numbers in a string, and spacing does not matter.
    pub as_tokens: bool,
    pub ignore_case: bool,
    pub any_order: AnyOrder,
    /// The outer list has one result for each call of a class, so its own order always matters.
    pub of_class: bool,
    pub counted_lists: CountedLists,
}

/// The first difference between two answers.
pub struct Difference {
    /// The index of the output, then of the item, field or character at each level inside it.
    pub path: Vec<usize>,
    /// Set if `path` leads to a list that may be in any order.
    pub unmatched: Option<Unmatched>,
}

/// The items that have no partner in the other list.
#[derive(Clone)]
pub struct Unmatched {
    pub missing: Items,
    pub extra: Items,
}

#[derive(Clone)]
pub struct Items {
    /// The first few items, clipped and escaped.
    pub shown: Vec<String>,
    pub count: usize,
}

/// An item of a list that may be in any order.
struct SortedItem<'a> {
    original: &'a Value,
    /// The item with its own unordered lists sorted.
    key: Cow<'a, Value>,
}

impl Difference {
    fn at(path: Vec<usize>) -> Self {
        Difference { path, unmatched: None }
    }
}

impl Items {
    fn of(items: &[&SortedItem]) -> Self {
        let show = |item: &&SortedItem| {
            visible(clip(write_untyped(item.original).as_bytes(), 0, ITEM_WIDTH))
        };
        Items { shown: items.iter().take(ITEMS_SHOWN).map(show).collect(), count: items.len() }
    }
}

impl Values {
    /// Compares two answers, each given as its outputs. Returns `None` if they are equal.
    pub fn difference(self, expected: &[Value], actual: &[Value]) -> Option<Difference> {
        self.in_order(&self.counted_lists.with_wildcards(expected), actual, 0)
    }

    /// Given two answers that differ, returns the setting of `any_order` that makes them equal.
    pub fn order_needed(self, expected: &[Value], actual: &[Value]) -> Option<AnyOrder> {
        let is_list = |value: &Value| matches!(value, Value::List(_));
        let is_enough = |&any_order: &AnyOrder| {
            Values { any_order, ..self }.difference(expected, actual).is_none()
        };
        [AnyOrder::Outer, AnyOrder::Nested]
            .into_iter()
            .filter(|_| expected.iter().any(is_list))
            .find(is_enough)
    }

    /// Whether a list that is nested in `depth` other lists may be in any order.
    fn is_unordered(self, depth: usize) -> bool {
        let outer = usize::from(self.of_class);
        match self.any_order {
            AnyOrder::No => false,
            AnyOrder::Outer => depth == outer,
            AnyOrder::Nested => depth >= outer,
        }
    }

    fn in_order(self, expected: &[Value], actual: &[Value], depth: usize) -> Option<Difference> {
        for (index, (left, right)) in expected.iter().zip(actual).enumerate() {
            if let Some(mut difference) = self.compare(left, right, depth) {
                difference.path.insert(0, index);
                return Some(difference);
            }
        }
        let shorter = expected.len().min(actual.len());
        (expected.len() != actual.len()).then(|| Difference::at(vec![shorter]))
    }

    fn compare(self, expected: &Value, actual: &Value, depth: usize) -> Option<Difference> {
        match (expected, actual) {
            // A record is printed as a list, so it is compared as one.
            (Value::List(a), Value::List(b)) | (Value::Record(a), Value::Record(b)) => {
                self.compare_lists(a, b, depth)
            }
            (Value::Variant(i, a), Value::Variant(j, b)) if i == j => {
                self.in_order(a, b, depth + 1)
            }
            (Value::Text(a), Value::Text(b)) if !self.is_same_text(a, b) => {
                let is_same =
                    |(a, b): &(char, char)| a == b || self.ignore_case && a.eq_ignore_ascii_case(b);
                Some(Difference::at(vec![a.chars().zip(b.chars()).take_while(is_same).count()]))
            }
            (Value::Text(_), Value::Text(_)) => None,
            _ if self.is_same_scalar(expected, actual) => None,
            _ => Some(Difference::at(Vec::new())),
        }
    }

    fn compare_lists(
        self,
        mut expected: &[Value],
        mut actual: &[Value],
        depth: usize,
    ) -> Option<Difference> {
        // From a `_` on, neither the items nor their number matter.
        if let Some(length) = expected.iter().position(|item| matches!(item, Value::Wildcard)) {
            expected = &expected[..length];
            actual = &actual[..length.min(actual.len())];
        }
        if !self.is_unordered(depth) {
            return self.in_order(expected, actual, depth + 1);
        }
        let unmatched = self.unmatched(expected, actual, depth + 1);
        let differs = unmatched.missing.count > 0 || unmatched.extra.count > 0;
        differs.then_some(Difference { path: Vec::new(), unmatched: Some(unmatched) })
    }

    fn is_same_text(self, expected: &str, actual: &str) -> bool {
        if !self.as_tokens {
            return expected == actual;
        }
        let [expected, actual] = [expected, actual].map(str::as_bytes);
        tokens_mismatch(expected, actual, self.tolerance, self.ignore_case).is_none()
    }

    fn is_same_scalar(self, expected: &Value, actual: &Value) -> bool {
        let integers_are_exact = !self.as_tokens || self.tolerance.is_none();
        match (expected, actual) {
            (Value::Wildcard, _) => true,
            (Value::Integer(a), Value::Integer(b)) if integers_are_exact => a == b,
            // A float this large has lost digits, and could pass for many integers.
            (Value::Integer(a), _) if self.tolerance.is_none() && a.unsigned_abs() >= 1 << 53 => {
                false
            }
            _ => match (number(expected), number(actual)) {
                (Some(a), Some(b)) if a.is_finite() && b.is_finite() => {
                    self.tolerance.unwrap_or_default().allows(a, b)
                }
                _ => expected == actual,
            },
        }
    }

    fn unmatched(self, expected: &[Value], actual: &[Value], depth: usize) -> Unmatched {
        let (expected, actual) = (self.sorted(expected, depth), self.sorted(actual, depth));
        let is_match =
            |a: &SortedItem, b: &SortedItem| self.compare(a.original, b.original, depth).is_none();
        let (mut missing, mut extra) = (Vec::new(), Vec::new());
        let (mut i, mut j) = (0, 0);
        while i < expected.len() && j < actual.len() {
            if is_match(&expected[i], &actual[j]) {
                (i, j) = (i + 1, j + 1);
            } else if order(&expected[i].key, &actual[j].key).is_lt() {
                missing.push(&expected[i]);
                i += 1;
            } else {
                extra.push(&actual[j]);
                j += 1;
            }
        }
        missing.extend(&expected[i..]);
        extra.extend(&actual[j..]);

        // Lists that begin with nearly equal numbers may have been sorted in different ways.
        if self.tolerance.is_some() && missing.len().max(extra.len()) <= MAX_COMPARED_PAIRWISE {
            missing.retain(|item| {
                let partner = extra.iter().position(|other| is_match(item, other));
                partner.map(|index| extra.remove(index)).is_none()
            });
        }
        Unmatched { missing: Items::of(&missing), extra: Items::of(&extra) }
    }

    fn sorted(self, items: &[Value], depth: usize) -> Vec<SortedItem<'_>> {
        let mut sorted = Vec::new();
        for original in items {
            let key = match original {
                Value::List(parts) | Value::Record(parts) if self.is_unordered(depth) => {
                    let parts = self.sorted(parts, depth + 1).into_iter();
                    Cow::Owned(Value::List(parts.map(|part| part.key.into_owned()).collect()))
                }
                _ => Cow::Borrowed(original),
            };
            sorted.push(SortedItem { original, key });
        }
        sorted.sort_by(|a, b| order(&a.key, &b.key));
        sorted
    }
}

fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Integer(number) => Some(*number as f64),
        // Adding 0 turns -0 into 0, which sorting would otherwise tell apart.
        Value::Float(number) => Some(number + 0.0),
        _ => None,
    }
}

/// A total order in which equal values are neighbours.
fn order(a: &Value, b: &Value) -> Ordering {
    let rank = |value: &Value| match value {
        Value::Integer(_) | Value::Float(_) => 0,
        Value::Text(_) => 1,
        Value::Word(_) => 2,
        Value::Bool(_) => 3,
        Value::List(_) | Value::Record(_) => 4,
        Value::Variant(..) => 5,
        _ => 6,
    };
    let integer_part = |value: &Value| match value {
        Value::Integer(number) => *number,
        Value::Float(number) => *number as i128,
        _ => 0,
    };
    match (a, b) {
        (Value::Integer(a), Value::Integer(b)) => a.cmp(b),
        (Value::Text(a), Value::Text(b)) | (Value::Word(a), Value::Word(b)) => a.cmp(b),
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::List(a) | Value::Record(a), Value::List(b) | Value::Record(b)) => order_lists(a, b),
        (Value::Variant(i, a), Value::Variant(j, b)) => i.cmp(j).then_with(|| order_lists(a, b)),
        _ => match (number(a), number(b)) {
            (Some(x), Some(y)) => x.total_cmp(&y).then(integer_part(a).cmp(&integer_part(b))),
            _ => rank(a).cmp(&rank(b)),
        },
    }
}

fn order_lists(a: &[Value], b: &[Value]) -> Ordering {
    let first = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne());
    first.unwrap_or(a.len().cmp(&b.len()))
}
