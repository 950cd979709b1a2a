//! Parsing by hand, with a cap against overflow. Check the form first. Build the value digit by
//! digit, and hold it at a cap just outside the range: more digits could never bring it back.
//!
//! O(L) time and memory for an entry of L characters.

use petty_cash::Reading;

/// Too great for an `i32` with either sign, yet ten times it fits an `i64`.
const CAP: i64 = (1 << 31) + 1;

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn read(entry: &str) -> Reading {
    let sign = if entry.starts_with('-') { -1 } else { 1 };
    let unsigned = entry.strip_prefix(['+', '-']).unwrap_or(entry);
    let (pounds, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "00"));
    if !is_digits(pounds) || !is_digits(fraction) || fraction.len() > 2 {
        return Reading::Unreadable;
    }
    let padding = if fraction.len() == 1 { "0" } else { "" };
    let mut size = 0;
    for digit in [pounds, fraction, padding].concat().bytes() {
        size = CAP.min(size * 10 + i64::from(digit - b'0'));
    }
    match i32::try_from(sign * size) {
        Ok(pence) => Reading::Amount { pence },
        Err(_) => Reading::Overflow,
    }
}

fn solve(entries: &[String]) -> Vec<Reading> {
    entries.iter().map(|entry| read(entry)).collect()
}

fn main() {
    petty_cash::run(solve);
}
