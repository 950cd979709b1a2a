//! Brass Weights: how few weights does it take to make each load?

use kit::{Input, Parsed};

/// `solve` gets the greatest load, and the mass of the heaviest kind of weight, a power of two.
/// It returns the fewest weights for each load from 0 to `greatest`, both included, in that order.
pub fn run(solve: fn(usize, usize) -> Vec<u32>) {
    let (greatest, heaviest) = kit::read(parse);
    println!("{}", kit::spaced(solve(greatest, heaviest)));
}

fn parse(input: &mut Input) -> Parsed<(usize, usize)> {
    let greatest = input.number("the greatest load", 0..=100_000)?;
    let heaviest: usize = input.number("the heaviest weight", 1..=131_072)?;
    input.require(heaviest.is_power_of_two(), "a power of two")?;
    Ok((greatest, heaviest))
}
