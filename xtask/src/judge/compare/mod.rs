//! Whether an output is the expected one. Pure functions on bytes.

mod choice;
pub mod diff;
mod side;
mod values;

use std::borrow::Cow;

use crate::catalogue::settings::{AnyOrder, Mode, Settings};
use crate::support::text::encoding;

pub use values::{Unmatched, Values};

/// What may differ between two outputs that count as the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Line-end style, blanks at the end of a line, and blank lines at the end.
    Lines,
    /// All white space, and decimal numbers by up to the tolerance.
    Tokens { tolerance: Option<Tolerance>, ignore_case: bool },
    /// How values are spaced and spelt, decimal numbers by up to the tolerance, and perhaps order.
    Values(Values),
    /// Nothing.
    Exact,
}

/// How far a number may be off. To be within either is enough.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    /// As a share of the expected number.
    pub relative: f64,
}

impl Tolerance {
    fn of(settings: &Settings) -> Option<Self> {
        let absolute = settings.absolute_tolerance.or(settings.tolerance);
        let relative = settings.relative_tolerance.or(settings.tolerance);
        if absolute.is_none() && relative.is_none() {
            return None;
        }
        Some(Tolerance { absolute: absolute.unwrap_or(0.0), relative: relative.unwrap_or(0.0) })
    }
}

/// The first difference, as a byte offset in each output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub expected: usize,
    pub actual: usize,
}

impl Comparison {
    pub fn of(settings: &Settings) -> Self {
        let ignore_case = settings.ignore_case;
        match (settings.compare, Tolerance::of(settings)) {
            (Some(Mode::Exact), _) => Comparison::Exact,
            (Some(Mode::Values), tolerance) => Comparison::Values(Values {
                tolerance,
                any_order: settings.any_order.unwrap_or(AnyOrder::No),
                of_class: false,
            }),
            (None | Some(Mode::Lines), None) if !ignore_case => Comparison::Lines,
            (_, tolerance) => Comparison::Tokens { tolerance, ignore_case },
        }
    }

    /// A file's bytes as they are judged. Borrowed if nothing had to change.
    pub fn prepare(self, stored: &[u8]) -> Cow<'_, [u8]> {
        if self == Comparison::Exact { Cow::Borrowed(stored) } else { encoding::clean(stored) }
    }

    pub fn tolerance(self) -> f64 {
        match self {
            Comparison::Tokens { tolerance: Some(most), .. }
            | Comparison::Values(Values { tolerance: Some(most), .. }) => {
                most.absolute.max(most.relative)
            }
            _ => 0.0,
        }
    }

    /// Whether it does not matter where lines break.
    fn ignores_lines(self) -> bool {
        matches!(self, Comparison::Tokens { .. } | Comparison::Values(_))
    }

    pub fn mismatch(self, expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
        if expected == actual {
            return None;
        }
        match self {
            Comparison::Lines => lines_mismatch(expected, actual),
            Comparison::Tokens { tolerance, ignore_case } => {
                tokens_mismatch(expected, actual, tolerance, ignore_case)
            }
            Comparison::Values(values) => Some(values.difference(expected, actual)?.mismatch),
            Comparison::Exact => {
                let at = shared_prefix(expected, actual);
                Some(Mismatch { expected: at, actual: at })
            }
        }
    }
}

fn shared_prefix(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !is_blank(byte)).map_or(0, |last| last + 1)]
}

/// A line or a token, and its offset in the output.
struct Piece<'a> {
    at: usize,
    text: &'a [u8],
}

fn pieces(text: &[u8], separator: impl Fn(&u8) -> bool) -> impl Iterator<Item = Piece<'_>> {
    let start = text.as_ptr().addr();
    text.split(separator).map(move |text| Piece { at: text.as_ptr().addr() - start, text })
}

fn lines_mismatch(expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
    let [mut left, mut right] = [expected, actual].map(|text| pieces(text, |&byte| byte == b'\n'));
    loop {
        // Past its end, an output goes on in blank lines.
        let a = left.next().unwrap_or(Piece { at: expected.len(), text: b"" });
        let b = right.next().unwrap_or(Piece { at: actual.len(), text: b"" });
        if trim_end(a.text) != trim_end(b.text) {
            let column = shared_prefix(trim_end(a.text), trim_end(b.text));
            return Some(Mismatch { expected: a.at + column, actual: b.at + column });
        }
        if a.at == expected.len() && b.at == actual.len() {
            return None;
        }
    }
}

fn tokens_mismatch(
    expected: &[u8],
    actual: &[u8],
    tolerance: Option<Tolerance>,
    ignore_case: bool,
) -> Option<Mismatch> {
    let tokens = |text| pieces(text, is_blank).filter(|token| !token.text.is_empty());
    let (mut left, mut right) = (tokens(expected), tokens(actual));
    loop {
        // An empty token stands for the end.
        let a = left.next().unwrap_or(Piece { at: expected.len(), text: b"" });
        let b = right.next().unwrap_or(Piece { at: actual.len(), text: b"" });
        let is_same = a.text == b.text || (ignore_case && a.text.eq_ignore_ascii_case(b.text));
        if !is_same && !tolerance.is_some_and(|most| close(a.text, b.text, most)) {
            return Some(Mismatch { expected: a.at, actual: b.at });
        }
        if a.text.is_empty() {
            return None;
        }
    }
}

/// Whether both are finite numbers within `tolerance` of each other.
fn close(expected: &[u8], actual: &[u8], tolerance: Tolerance) -> bool {
    let number = |token| str::from_utf8(token).ok()?.parse().ok().filter(|n: &f64| n.is_finite());
    let (Some(expected), Some(actual)) = (number(expected), number(actual)) else { return false };
    is_close(expected, actual, tolerance)
}

fn is_close(expected: f64, actual: f64, tolerance: Tolerance) -> bool {
    // Decimal 1.1 - 1.0 is within 0.1, though in binary it is a hair more.
    let allowed = tolerance.absolute.max(tolerance.relative * expected.abs());
    let rounding = (4.0 * f64::EPSILON * expected.abs().max(actual.abs())).min(allowed * 1e-3);
    (expected - actual).abs() <= allowed + rounding
}

#[cfg(test)]
mod tests;
