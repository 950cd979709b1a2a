//! Shift and mask. Take the bits from the lowest up, and push each into the result from the right.
//! The first bit taken is pushed furthest, so the order is reversed.
//!
//! O(w) time for w bits; O(1) memory.

const WIDTH: u32 = 32;

fn solve(sent: u64) -> u64 {
    let mut reversed = 0;
    for position in 0..WIDTH {
        let bit = (sent >> position) & 1;
        reversed = (reversed << 1) | bit;
    }
    reversed
}

fn main() {
    flipped_cable::run(solve);
}
