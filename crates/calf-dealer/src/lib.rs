//! Calf Dealer: what can a dealer with one stall make from a season's prices?

use kit::{Input, Parsed};

/// `solve` gets the price of a calf on each day, and the cost of feeding one for a night.
/// It returns the greatest total profit.
pub fn run(solve: fn(&[i64], i64) -> i64) {
    let (prices, feed) = kit::read(parse);
    println!("{}", solve(&prices, feed));
}

fn parse(input: &mut Input) -> Parsed<(Vec<i64>, i64)> {
    let days = input.number("the number of days", 1..=100_000)?;
    let feed = input.number("the cost of a night's feed", 0..=1_000_000_000)?;
    Ok((input.numbers(days, "a price", 0..=1_000_000_000)?, feed))
}
