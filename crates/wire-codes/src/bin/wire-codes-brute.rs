//! Cut codes off the end of the tape in every way, and count the times that nothing is left.
//!
//! Exponential time, O(n) memory.

fn solve(tape: &[u8], low: u32, high: u32) -> u32 {
    let mut readings = 0;
    let mut uncut = vec![tape];
    while let Some(digits) = uncut.pop() {
        if digits.is_empty() {
            readings = (readings + 1) % 1_000_000_007;
        }
        for length in 1..=digits.len().min(6) {
            let (rest, piece) = digits.split_at(digits.len() - length);
            let code = piece.iter().fold(0, |code, digit| code * 10 + u32::from(digit - b'0'));
            if piece[0] != b'0' && (low..=high).contains(&code) {
                uncut.push(rest);
            }
        }
    }
    readings
}

fn main() {
    wire_codes::run(solve);
}
