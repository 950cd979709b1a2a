//! Reverse the digits as text, and let the parser say whether the result fits.
//!
//! O(log n) time and memory.

fn solve(label: i32) -> i32 {
    let sign = if label < 0 { "-" } else { "" };
    let digits: String = label.unsigned_abs().to_string().chars().rev().collect();
    format!("{sign}{digits}").parse().unwrap_or(0)
}

fn main() {
    faulty_scanner::run(solve);
}
