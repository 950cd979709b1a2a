//! Toy Processor: what is the sum of two integers, on a machine that has no arithmetic?

use kit::{Input, Parsed};

const LIMIT: i32 = 1_000_000_000;

/// `solve` gets two integers, which may be negative.
/// It returns their sum, and uses no arithmetic operators to find it.
pub fn run(solve: fn(i32, i32) -> i32) {
    let (first, second) = kit::read(parse);
    println!("{}", solve(first, second));
}

fn parse(input: &mut Input) -> Parsed<(i32, i32)> {
    let first = input.number("the first number", -LIMIT..=LIMIT)?;
    let second = input.number("the second number", -LIMIT..=LIMIT)?;
    Ok((first, second))
}
