//! Saffron Prices: how long does each jar wait for a higher price?

use kit::{Input, Parsed};

/// `solve` gets the price on each day.
/// It returns, for each day, the number of days until a strictly higher price, or 0 if none comes.
pub fn run(solve: fn(&[u32]) -> Vec<usize>) {
    let prices = kit::read(parse);
    println!("{}", kit::spaced(solve(&prices)));
}

fn parse(input: &mut Input) -> Parsed<Vec<u32>> {
    let days = input.number("the number of days", 1..=400_000)?;
    input.numbers(days, "a price", 1..=1_000_000_000)
}
