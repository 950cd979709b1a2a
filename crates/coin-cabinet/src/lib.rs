//! Coin Cabinet: how does a row of coins stand a few days from now, or a few days ago?

use kit::{Input, Parsed};

/// `solve` gets the year of each coin in today's row, from left to right, and a number of days.
/// It returns the row that many days later, or earlier if the number is negative.
pub fn run(solve: fn(Vec<u32>, i32) -> Vec<u32>) {
    let (years, days) = kit::read(parse);
    println!("{}", kit::spaced(solve(years, days)));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, i32)> {
    let count = input.number("the number of coins", 1..=100_000)?;
    let days = input.number("the number of days", -10..=10)?;
    let years = input.numbers(count, "a year", 1..=2_000)?;
    Ok((years, days))
}
