//! Reduce an entry to its outline and compare that with the few that are allowed. Then leave the
//! value to the library's parser of real numbers, which is exact enough once it is rounded.
//!
//! O(L) time and memory for an entry of L characters.

use petty_cash::Reading;

fn read(entry: &str) -> Reading {
    let mut outline = entry.replace(|c: char| c.is_ascii_digit(), "9").replace('+', "-");
    if !outline.starts_with('-') {
        outline.insert(0, '-');
    }
    let ending = outline.strip_prefix("-9").map(|rest| rest.trim_start_matches('9'));
    if !matches!(ending, Some("" | ".9" | ".99")) {
        return Reading::Unreadable;
    }
    let pence = (entry.parse::<f64>().expect("the entry is well formed") * 100.0).round();
    match (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&pence) {
        true => Reading::Amount { pence: pence as i32 },
        false => Reading::Overflow,
    }
}

fn solve(entries: &[String]) -> Vec<Reading> {
    entries.iter().map(|entry| read(entry)).collect()
}

fn main() {
    petty_cash::run(solve);
}
