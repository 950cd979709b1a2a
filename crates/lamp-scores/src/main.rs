//! Column addition with a carry, as on paper. Go from the right: a column's sum gives one digit,
//! `sum % 2`, and the carry for the next column, `sum / 2`. A missing digit counts as 0.
//!
//! O(n + m) time and memory.

fn solve(first: &str, second: &str) -> String {
    let (mut first, mut second) = (first.to_string(), second.to_string());
    let mut digits = Vec::new();
    let mut carry = 0;
    while !first.is_empty() || !second.is_empty() || carry > 0 {
        let sum = carry + u8::from(first.pop() == Some('1')) + u8::from(second.pop() == Some('1'));
        digits.push(char::from(b'0' + sum % 2));
        carry = sum / 2;
    }
    digits.iter().rev().collect()
}

fn main() {
    lamp_scores::run(solve);
}
