//! Last Candle: how long is the candle that is left, if the two longest always burn together?

use kit::{Input, Parsed};

/// `solve` gets the lengths of the candles, in no particular order.
/// It returns the length of the candle that is left at the end, or 0 if there is none.
pub fn run(solve: fn(Vec<u32>) -> u32) {
    println!("{}", solve(kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<u32>> {
    let count = input.number("the number of candles", 1..=150_000)?;
    input.numbers(count, "a length", 1..=1_000_000_000)
}
