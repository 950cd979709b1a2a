//! Cheese Board: how many choices of three cheeses are within a budget?

use kit::{Input, Parsed};

/// `solve` gets the prices, in any order, and the budget.
/// It returns the number of boards of three different cheeses that cost at most the budget.
pub fn run(solve: fn(Vec<u64>, u64) -> u64) {
    let (prices, budget) = kit::read(parse);
    println!("{}", solve(prices, budget));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u64>, u64)> {
    let count = input.number("the number of cheeses", 1..=6_000)?;
    let budget = input.number("the budget", 1..=3_000_000_000_000)?;
    let prices = input.numbers(count, "a price", 1..=1_000_000_000_000)?;
    Ok((prices, budget))
}
