//! Decides whether an output is the expected one, and shows where it differs.

mod choice;
pub mod diff;
mod side;
mod text;
mod values;
mod wildcards;

use std::borrow::Cow;

use crate::calls::notation::{offset_of, read_untyped};
use crate::calls::{Signature, Value};
use crate::catalogue::cases::{self, Case};
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::{AnyOrder, Mode, Settings};
use crate::support::text::encoding;
use text::{Mismatch, Tolerance, lines_mismatch, shared_prefix, tokens_mismatch};
use wildcards::CountedLists;

pub use values::{Unmatched, Values};

/// What may differ between two outputs that count as equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Ignores the style of line ends, blanks at the end of a line, and blank lines at the end.
    Lines,
    /// Ignores all white space. Numbers may differ by up to the tolerance.
    Tokens { tolerance: Option<Tolerance>, ignore_case: bool },
    /// Parses both outputs, and compares the values.
    Values(Values),
    /// Compares bytes.
    Exact,
}

impl Comparison {
    pub fn of(settings: &Settings) -> Self {
        let ignore_case = settings.ignore_case;
        match (settings.compare, tolerance_of(settings)) {
            (Some(Mode::Exact), _) => Comparison::Exact,
            (Some(Mode::Values), tolerance) => Comparison::Values(Values {
                tolerance,
                any_order: settings.any_order.unwrap_or_default(),
                ..Values::default()
            }),
            (None | Some(Mode::Lines), None) if !ignore_case => Comparison::Lines,
            (_, tolerance) => Comparison::Tokens { tolerance, ignore_case },
        }
    }

    /// Like [`Comparison::of`], but also follows the problem's signature and stored answers.
    pub fn of_problem(problem: &Problem) -> Self {
        let mut comparison = Comparison::of(&problem.settings);
        if let Comparison::Values(values) = &mut comparison {
            values.of_class = problem.settings.allows_any_order()
                && Signature::of_notation_problem(problem).is_some_and(|it| it.class.is_some());
            let cases = cases::find(&problem.dir).cases;
            values.counted_lists = CountedLists::learn(cases.iter().filter_map(wildcard_answer));
        }
        comparison
    }

    /// Returns the same rules for the outputs of one call, which are never printed.
    pub fn for_call(self) -> Values {
        match self {
            Comparison::Values(values) => Values { of_class: false, ..values },
            Comparison::Tokens { tolerance, ignore_case } => {
                Values { tolerance, ignore_case, as_tokens: true, ..Values::default() }
            }
            Comparison::Lines | Comparison::Exact => Values::default(),
        }
    }

    /// Returns a file's bytes as they are judged: clean UTF-8, unless the comparison is exact.
    pub fn prepare(self, stored: &[u8]) -> Cow<'_, [u8]> {
        if self == Comparison::Exact { Cow::Borrowed(stored) } else { encoding::clean(stored) }
    }

    fn ignores_line_breaks(self) -> bool {
        matches!(self, Comparison::Tokens { .. } | Comparison::Values(_))
    }

    /// Returns `None` if the outputs count as equal.
    pub fn mismatch(self, expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
        Some(self.compare(expected, actual)?.0)
    }

    /// See [`Values::order_needed`].
    fn order_needed(self, expected: &[u8], actual: &[u8]) -> Option<AnyOrder> {
        let Comparison::Values(values) = self else { return None };
        values.order_needed(&parse(expected)?.1, &parse(actual)?.1)
    }

    /// Like [`Comparison::mismatch`], and also returns the unmatched items of an unordered list.
    fn compare(self, expected: &[u8], actual: &[u8]) -> Option<(Mismatch, Option<Unmatched>)> {
        let mismatch = match self {
            _ if expected == actual => return None,
            Comparison::Lines => lines_mismatch(expected, actual)?,
            Comparison::Tokens { tolerance, ignore_case } => {
                tokens_mismatch(expected, actual, tolerance, ignore_case)?
            }
            Comparison::Values(values) => match (parse(expected), parse(actual)) {
                (Some((expected_text, expected)), Some((actual_text, actual))) => {
                    let difference = values.difference(&expected, &actual)?;
                    let mismatch = Mismatch {
                        expected: offset_of(expected_text, &difference.path),
                        actual: offset_of(actual_text, &difference.path),
                    };
                    return Some((mismatch, difference.unmatched));
                }
                _ => tokens_mismatch(expected, actual, None, false)?,
            },
            Comparison::Exact => {
                let offset = shared_prefix(expected, actual);
                Mismatch { expected: offset, actual: offset }
            }
        };
        Some((mismatch, None))
    }
}

fn tolerance_of(settings: &Settings) -> Option<Tolerance> {
    let absolute = settings.absolute_tolerance.or(settings.tolerance);
    let relative = settings.relative_tolerance.or(settings.tolerance);
    if absolute.is_none() && relative.is_none() {
        return None;
    }
    Some(Tolerance { absolute: absolute.unwrap_or(0.0), relative: relative.unwrap_or(0.0) })
}

fn parse(output: &[u8]) -> Option<(&str, Vec<Value>)> {
    let text = str::from_utf8(output).ok()?;
    Some((text, read_untyped(text).ok()?))
}

/// Parses the case's answer, unless it cannot hold a `_`.
fn wildcard_answer(case: &Case) -> Option<Vec<Value>> {
    let answer = case.answer.read().ok().filter(|answer| answer.contains(&b'_'))?;
    Some(parse(&encoding::clean(&answer))?.1)
}

#[cfg(test)]
mod tests;
