//! Wire Codes: in how many ways can a tape of digits be read as codes?

use kit::{Input, Parsed};

/// `solve` gets the tape's digits, and the lowest and the highest code.
/// It returns the number of ways to split the tape into codes, modulo 1,000,000,007.
pub fn run(solve: fn(&[u8], u32, u32) -> u32) {
    let (tape, low, high) = kit::read(parse);
    println!("{}", solve(tape.as_bytes(), low, high));
}

fn parse(input: &mut Input) -> Parsed<(String, u32, u32)> {
    let low = input.number("the lowest code", 1..=999_999)?;
    let high = input.number("the highest code", low..=999_999)?;
    Ok((input.word("the tape", 1..=50_000, "0123456789")?, low, high))
}
