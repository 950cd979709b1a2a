//! Whether an output is the expected one. Pure functions on bytes.

pub mod diff;

use std::borrow::Cow;

use crate::catalogue::settings::{Mode, Settings};
use crate::support::text::encoding;

/// What may differ between two outputs that count as the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Line-end style, blanks at the end of a line, and blank lines at the end.
    Lines,
    /// All white space, and decimal numbers by up to the tolerance.
    Tokens { tolerance: Option<f64> },
    /// Nothing.
    Exact,
}

/// The first difference, as a byte offset in each output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub expected: usize,
    pub actual: usize,
}

impl Comparison {
    pub fn of(settings: &Settings) -> Self {
        match (settings.compare, settings.tolerance) {
            (Some(Mode::Exact), _) => Comparison::Exact,
            (None | Some(Mode::Lines), None) => Comparison::Lines,
            (_, tolerance) => Comparison::Tokens { tolerance },
        }
    }

    /// A file's bytes as they are judged. Borrowed if nothing had to change.
    pub fn prepare(self, stored: &[u8]) -> Cow<'_, [u8]> {
        if self == Comparison::Exact { Cow::Borrowed(stored) } else { encoding::clean(stored) }
    }

    pub fn mismatch(self, expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
        if expected == actual {
            return None;
        }
        match self {
            Comparison::Lines => lines_mismatch(expected, actual),
            Comparison::Tokens { tolerance } => tokens_mismatch(expected, actual, tolerance),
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

/// The pieces of `text` between separators, each with its offset.
fn pieces(text: &[u8], separator: impl Fn(&u8) -> bool) -> impl Iterator<Item = (usize, &[u8])> {
    text.split(separator).map(|piece| (piece.as_ptr().addr() - text.as_ptr().addr(), piece))
}

fn lines_mismatch(expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
    let [mut left, mut right] = [expected, actual].map(|text| pieces(text, |&byte| byte == b'\n'));
    loop {
        // Past its end, an output goes on in blank lines.
        let ((a_at, a), (b_at, b)) = match (left.next(), right.next()) {
            (None, None) => return None,
            (a, b) => (a.unwrap_or((expected.len(), b"")), b.unwrap_or((actual.len(), b""))),
        };
        let (a, b) = (trim_end(a), trim_end(b));
        if a != b {
            let column = shared_prefix(a, b);
            return Some(Mismatch { expected: a_at + column, actual: b_at + column });
        }
    }
}

fn tokens_mismatch(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> Option<Mismatch> {
    let [mut left, mut right] = [expected, actual]
        .map(|text| pieces(text, is_blank).filter(|(_, token)| !token.is_empty()));
    loop {
        match (left.next(), right.next()) {
            (None, None) => return None,
            (Some((_, a)), Some((_, b))) if a == b || tolerance.is_some_and(|t| close(a, b, t)) => {
            }
            (a, b) => {
                let at =
                    |token: Option<(usize, _)>, text: &[u8]| token.map_or(text.len(), |(at, _)| at);
                return Some(Mismatch { expected: at(a, expected), actual: at(b, actual) });
            }
        }
    }
}

/// Whether both are finite numbers within `tolerance`, absolute or relative to the expected one.
fn close(expected: &[u8], actual: &[u8], tolerance: f64) -> bool {
    let number = |token| str::from_utf8(token).ok()?.parse().ok().filter(|n: &f64| n.is_finite());
    let (Some(expected), Some(actual)) = (number(expected), number(actual)) else { return false };
    // Decimal 1.1 - 1.0 is within 0.1, though in binary it is a hair more.
    let allowed = tolerance * expected.abs().max(1.0);
    let rounding = (4.0 * f64::EPSILON * expected.abs().max(actual.abs())).min(allowed * 1e-3);
    (expected - actual).abs() <= allowed + rounding
}

#[cfg(test)]
mod tests;
