//! Try every prefix, longest first, until the standard library takes one for a number. A float
//! has room for 200 digits, and is exact within the range of a score.
//!
//! O(n²) time; O(1) memory.

fn solve(text: &str) -> i32 {
    let text = text.trim_start();
    let prefixes = (1..=text.len()).rev().map(|length| &text[..length]);
    let number = prefixes
        .filter(|prefix| prefix.bytes().all(|byte| b"+-0123456789".contains(&byte)))
        .find_map(|prefix| prefix.parse::<f64>().ok());
    number.unwrap_or(0.0).clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

fn main() {
    typed_score::run(solve);
}
