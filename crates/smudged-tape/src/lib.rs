//! Smudged Tape: could a smudged tape match a given message?

use kit::{Input, Parsed};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const MARKS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ?*";

/// `solve` gets the marks of one tape, and one message of lowercase letters.
/// It returns whether the whole tape can match the whole message.
/// It is called once for each pair.
pub fn run(solve: fn(&[u8], &[u8]) -> bool) {
    kit::with_large_stack(|| {
        let pairs = kit::read(parse);
        kit::print_lines(pairs.iter().map(|(tape, message)| {
            match solve(tape.as_bytes(), message.as_bytes()) {
                true => "yes",
                false => "no",
            }
        }));
    });
}

fn parse(input: &mut Input) -> Parsed<Vec<(String, String)>> {
    let count = input.number("the number of pairs", 1..=10)?;
    let mut pairs = Vec::new();
    for _ in 0..count {
        let tape = input.word("a tape", 1..=200, MARKS)?;
        pairs.push((tape, input.word("a message", 1..=200, LETTERS)?));
    }
    Ok(pairs)
}
