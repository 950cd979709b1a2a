//! Copy the letters and digits in lower case, and compare the copy with its reverse.
//!
//! O(n) time and memory.

fn solve(name: &str) -> bool {
    let kept: String = name.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    let reversed: String = kept.chars().rev().collect();
    kept == reversed
}

fn main() {
    boat_name::run(solve);
}
