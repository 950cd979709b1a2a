//! Xor and carry. Xor adds every column and drops the carries. The carries are the bits that both
//! numbers have, one place to the left. Add those in the same way, until there are none.
//!
//! O(w) time for numbers of w bits; O(1) memory.

fn solve(first: i32, second: i32) -> i32 {
    let (mut sum, mut carry) = (first, second);
    while carry != 0 {
        // The shift drops a carry out of the top bit, as two's complement needs.
        (sum, carry) = (sum ^ carry, (sum & carry) << 1);
    }
    sum
}

fn main() {
    toy_processor::run(solve);
}
