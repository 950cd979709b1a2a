//! Two pointers from the ends. The first character that counts has to match the last one, and so
//! on inwards. Each pointer steps over the characters that do not count, so no copy is needed.
//!
//! O(n) time; O(1) extra memory.

fn solve(name: &str) -> bool {
    let text = name.as_bytes();
    let (mut left, mut right) = (0, text.len().saturating_sub(1));
    while left < right {
        if !text[left].is_ascii_alphanumeric() {
            left += 1;
        } else if !text[right].is_ascii_alphanumeric() {
            right -= 1;
        } else if text[left].eq_ignore_ascii_case(&text[right]) {
            left += 1;
            right -= 1;
        } else {
            return false;
        }
    }
    true
}

fn main() {
    boat_name::run(solve);
}
