//! Compares outputs line by line, or token by token.

/// The first difference, as a byte offset in each output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub expected: usize,
    pub actual: usize,
}

/// How far a number may be from the expected one. Meeting either bound is enough.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    /// A fraction of the expected number.
    pub relative: f64,
}

impl Tolerance {
    pub fn allows(self, expected: f64, actual: f64) -> bool {
        let allowed = self.absolute.max(self.relative * expected.abs());
        // In decimal, 1.1 - 1.0 is within 0.1. In binary it is slightly more.
        let rounding = (4.0 * f64::EPSILON * expected.abs().max(actual.abs())).min(allowed * 1e-3);
        (expected - actual).abs() <= allowed + rounding
    }
}

pub fn shared_prefix(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

pub fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

pub fn trim_end(text: &[u8]) -> &[u8] {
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

pub fn lines_mismatch(expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
    let [mut left, mut right] = [expected, actual].map(|text| pieces(text, |&byte| byte == b'\n'));
    loop {
        // Past its end, an output counts as blank lines.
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

pub fn tokens_mismatch(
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
        if !is_same && !tolerance.is_some_and(|allowed| are_close(a.text, b.text, allowed)) {
            return Some(Mismatch { expected: a.at, actual: b.at });
        }
        if a.text.is_empty() {
            return None;
        }
    }
}

/// Whether both are finite numbers within `tolerance` of each other.
fn are_close(expected: &[u8], actual: &[u8], tolerance: Tolerance) -> bool {
    let number = |token| str::from_utf8(token).ok()?.parse().ok().filter(|n: &f64| n.is_finite());
    let (Some(expected), Some(actual)) = (number(expected), number(actual)) else { return false };
    tolerance.allows(expected, actual)
}
