//! Outputs compared as values in the notation of calls.

use std::cmp::Ordering;

use super::{Mismatch, Tolerance, is_close, tokens_mismatch};
use crate::calls::notation::{Kind, Untyped, read_untyped};
use crate::catalogue::settings::AnyOrder;
use crate::support::text::escape::{clip, visible};

const ITEMS_SHOWN: usize = 4;
const ITEM_WIDTH: usize = 40;
/// Items that sorting did not pair are each tried against the others, if they are no more than this.
const MOST_TRIED_IN_PAIRS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Values {
    pub tolerance: Option<Tolerance>,
    pub any_order: AnyOrder,
    /// The outer list has a result for each call of a class, and so its own order always matters.
    pub of_class: bool,
}

/// The items that keep two lists from being the same in any order.
#[derive(Clone)]
pub struct Unmatched {
    pub missing: Items,
    pub extra: Items,
}

#[derive(Clone)]
pub struct Items {
    /// The first few as they are written, clipped and escaped.
    pub shown: Vec<String>,
    pub count: usize,
}

impl Items {
    fn of(list: &[Untyped], indexes: &[usize]) -> Self {
        let mut shown = Vec::new();
        for &index in indexes.iter().take(ITEMS_SHOWN) {
            shown.push(visible(clip(list[index].written.as_bytes(), 0, ITEM_WIDTH)));
        }
        Items { shown, count: indexes.len() }
    }
}

pub struct Difference {
    pub mismatch: Mismatch,
    pub unmatched: Option<Unmatched>,
}

impl Values {
    pub fn difference(self, expected: &[u8], actual: &[u8]) -> Option<Difference> {
        let (Some(mut left), Some(mut right)) = (read(expected), read(actual)) else {
            let mismatch = tokens_mismatch(expected, actual, None, false)?;
            return Some(Difference { mismatch, unmatched: None });
        };
        let ends = Mismatch { expected: expected.len(), actual: actual.len() };
        self.in_order(&mut left, &mut right, ends, 0)
    }

    /// Whether a list that lies inside so many others may be in any order.
    fn is_unordered(self, depth: usize) -> bool {
        let outer = usize::from(self.of_class);
        match self.any_order {
            AnyOrder::No => false,
            AnyOrder::Outer => depth == outer,
            AnyOrder::Nested => depth >= outer,
        }
    }

    fn in_order(
        self,
        expected: &mut [Untyped],
        actual: &mut [Untyped],
        ends: Mismatch,
        depth: usize,
    ) -> Option<Difference> {
        for (left, right) in expected.iter_mut().zip(actual.iter_mut()) {
            if let Some(difference) = self.between(left, right, depth) {
                return Some(difference);
            }
        }
        if expected.len() == actual.len() {
            return None;
        }
        let shared = expected.len().min(actual.len());
        let mismatch = Mismatch {
            expected: expected.get(shared).map_or(ends.expected, |value| value.at),
            actual: actual.get(shared).map_or(ends.actual, |value| value.at),
        };
        Some(Difference { mismatch, unmatched: None })
    }

    fn between(self, left: &mut Untyped, right: &mut Untyped, depth: usize) -> Option<Difference> {
        let mismatch = Mismatch { expected: left.at, actual: right.at };
        let close_of = |value: &Untyped| value.at + value.written.len() - 1;
        let ends = Mismatch { expected: close_of(left), actual: close_of(right) };
        let (Kind::List(expected), Kind::List(actual)) = (&mut left.kind, &mut right.kind) else {
            let is_same = self.is_same_scalar(&left.kind, &right.kind);
            return if is_same { None } else { Some(Difference { mismatch, unmatched: None }) };
        };
        let (mut expected, mut actual) = (&mut expected[..], &mut actual[..]);
        // From a `_` on, neither the items nor their number matter.
        if let Some(kept) = expected.iter().position(|item| matches!(item.kind, Kind::Word("_"))) {
            let length = kept.min(actual.len());
            (expected, actual) = (&mut expected[..kept], &mut actual[..length]);
        }
        if !self.is_unordered(depth) {
            return self.in_order(expected, actual, ends, depth + 1);
        }
        let unmatched = self.unmatched(expected, actual, depth + 1);
        if unmatched.missing.count == 0 && unmatched.extra.count == 0 {
            return None;
        }
        Some(Difference { mismatch, unmatched: Some(unmatched) })
    }

    /// Whole numbers have no tolerance.
    fn is_same_scalar(self, expected: &Kind, actual: &Kind) -> bool {
        let tolerance = self.tolerance.unwrap_or(Tolerance { absolute: 0.0, relative: 0.0 });
        match (expected, actual) {
            (Kind::Integer(a), Kind::Integer(b)) => a == b,
            (Kind::Text(a), Kind::Text(b)) => a == b,
            (Kind::Word(a), Kind::Word(b)) => a == b,
            // A decimal so large has lost digits, and could pass for many whole numbers.
            (Kind::Integer(a), _) if self.tolerance.is_none() && a.unsigned_abs() >= 1 << 53 => {
                false
            }
            _ => match (number(expected), number(actual)) {
                (Some(a), Some(b)) => is_close(a, b, tolerance),
                _ => false,
            },
        }
    }

    fn unmatched(
        self,
        expected: &mut [Untyped],
        actual: &mut [Untyped],
        depth: usize,
    ) -> Unmatched {
        self.sort(expected, depth);
        self.sort(actual, depth);
        let (mut missing, mut extra) = (Vec::new(), Vec::new());
        let (mut i, mut j) = (0, 0);
        while i < expected.len() && j < actual.len() {
            if self.between(&mut expected[i], &mut actual[j], depth).is_none() {
                (i, j) = (i + 1, j + 1);
            } else if order(&expected[i], &actual[j]).is_lt() {
                missing.push(i);
                i += 1;
            } else {
                extra.push(j);
                j += 1;
            }
        }
        missing.extend(i..expected.len());
        extra.extend(j..actual.len());

        // Lists that begin with nearly equal numbers may have been sorted in different ways.
        if self.tolerance.is_some() && missing.len().max(extra.len()) <= MOST_TRIED_IN_PAIRS {
            missing.retain(|&i| {
                let fits =
                    |&j: &usize| self.between(&mut expected[i], &mut actual[j], depth).is_none();
                let Some(found) = extra.iter().position(fits) else { return true };
                extra.remove(found);
                false
            });
        }
        Unmatched { missing: Items::of(expected, &missing), extra: Items::of(actual, &extra) }
    }

    /// The items, after whatever in them may be in any order.
    fn sort(self, items: &mut [Untyped], depth: usize) {
        if self.is_unordered(depth) {
            for item in items.iter_mut() {
                if let Kind::List(inner) = &mut item.kind {
                    self.sort(inner, depth + 1);
                }
            }
        }
        items.sort_by(order);
    }
}

fn read(output: &[u8]) -> Option<Vec<Untyped<'_>>> {
    read_untyped(str::from_utf8(output).ok()?).ok()
}

fn number(kind: &Kind) -> Option<f64> {
    match kind {
        Kind::Integer(number) => Some(*number as f64),
        // Adding 0 turns -0 into 0, which sorting would tell apart.
        Kind::Decimal(number) => Some(number + 0.0),
        _ => None,
    }
}

fn order(a: &Untyped, b: &Untyped) -> Ordering {
    let rank = |kind: &Kind| match kind {
        Kind::Integer(_) | Kind::Decimal(_) => 0,
        Kind::Text(_) => 1,
        Kind::Word(_) => 2,
        Kind::List(_) => 3,
    };
    let whole = |kind: &Kind| match kind {
        Kind::Integer(number) => *number,
        Kind::Decimal(number) => *number as i128,
        _ => 0,
    };
    match (&a.kind, &b.kind) {
        (Kind::Text(a), Kind::Text(b)) => a.cmp(b),
        (Kind::Word(a), Kind::Word(b)) => a.cmp(b),
        (Kind::List(a), Kind::List(b)) => {
            let first = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne());
            first.unwrap_or(a.len().cmp(&b.len()))
        }
        (a, b) => match (number(a), number(b)) {
            (Some(x), Some(y)) => x.total_cmp(&y).then(whole(a).cmp(&whole(b))),
            _ => rank(a).cmp(&rank(b)),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STRICT: Values = Values { tolerance: None, any_order: AnyOrder::No, of_class: false };

    fn is_same(values: Values, expected: &str, actual: &str) -> bool {
        values.difference(expected.as_bytes(), actual.as_bytes()).is_none()
    }

    #[test]
    fn spelling_does_not_matter_but_a_text_does() {
        assert!(is_same(STRICT, "[true,null,\"a b\",2.50]", "( True,\n None, 'a b', 2.5 )\n"));
        let deep = "[".repeat(100_000);
        for wrong in ["[\"a  b\",1]", "[\"a b\"]", "[\"a b\",\"1\"]", "[\"a b\",1] 2", "", &deep] {
            assert!(!is_same(STRICT, "[\"a b\",1]", wrong), "{wrong}");
        }
        assert!(!is_same(STRICT, "9007199254740993", "9007199254740992.0"));
    }

    #[test]
    fn only_decimals_have_a_tolerance() {
        let tolerance = Some(Tolerance { absolute: 1e-3, relative: 1e-3 });
        let loose = Values { tolerance, any_order: AnyOrder::Outer, ..STRICT };
        assert!(is_same(loose, "[[1.0,5],[1.0001,3]]", "[[1.0,3],[1.0001,5]]"));
        assert!(!is_same(loose, "1000000", "1000001") && !is_same(loose, "1.0", "NaN"));
    }

    #[test]
    fn order_is_free_only_where_it_is_said_to_be() {
        let outer = Values { any_order: AnyOrder::Outer, ..STRICT };
        let nested = Values { any_order: AnyOrder::Nested, ..STRICT };
        let class = Values { of_class: true, ..outer };
        let verdicts =
            |actual| [STRICT, outer, nested, class].map(|it| is_same(it, "[[1,4],[2]]", actual));
        assert_eq!(verdicts("[[2],[1,4]]"), [false, true, true, false]);
        assert_eq!(verdicts("[[4,1],[2]]"), [false, false, true, true]);
        assert_eq!(verdicts("[[2],[4,1]]"), [false, false, true, false]);
        assert_eq!(verdicts("[[1,2],[4]]"), [false; 4]);
        assert!(!is_same(outer, "[1,1,2]", "[1,2,2]"));
    }

    #[test]
    fn underscores_stand_for_any_end() {
        let verdicts = ["2, [1,2,9]", "2, [1,2]", "2, [1]", "2, [1,3,2]", "3, [1,2,9]"]
            .map(|actual| is_same(STRICT, "2, nums = [1,2,_]", actual));
        assert_eq!(verdicts, [true, true, false, false, false]);
    }
}
