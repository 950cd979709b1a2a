//! Add as on paper: one column at a time from the right, with one carry bit.
//!
//! O(w) time for numbers of w bits; O(1) memory.

fn solve(first: i32, second: i32) -> i32 {
    let (mut sum, mut carry) = (0, 0);
    for column in 0..i32::BITS {
        let (a, b) = ((first >> column) & 1, (second >> column) & 1);
        sum |= (a ^ b ^ carry) << column;
        carry = (a & b) | (carry & (a | b));
    }
    sum
}

fn main() {
    toy_processor::run(solve);
}
