//! Give the first mark every start of the message that it could stand for, and try the rest.
//!
//! Exponential time, O(n) memory.

fn solve(tape: &[u8], message: &[u8]) -> bool {
    let Some((&mark, later)) = tape.split_first() else { return message.is_empty() };
    (0..=message.len()).any(|length| {
        let (piece, rest) = message.split_at(length);
        let stands_for_piece = match mark {
            b'*' => true,
            b'?' => length == 1,
            b'A'..=b'Z' => piece.iter().all(|letter| letter.to_ascii_uppercase() == mark),
            _ => piece == [mark],
        };
        stands_for_piece && solve(later, rest)
    })
}

fn main() {
    smudged_tape::run(solve);
}
