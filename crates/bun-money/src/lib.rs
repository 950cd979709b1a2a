//! Bun Money: how many bags of buns leave too little money for another bun?

use kit::{Input, Parsed};

/// `solve` gets the price of each kind of bun, in any order, and the child's money.
/// It returns the number of bags that the child might buy, modulo 1,000,000,007.
pub fn run(solve: fn(&[usize], usize) -> u32) {
    kit::with_large_stack(|| {
        let (prices, money) = kit::read(parse);
        println!("{}", solve(&prices, money));
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<usize>, usize)> {
    let kinds = input.number("the number of kinds", 1..=60)?;
    let money = input.number("the money", 0..=5_000)?;
    Ok((input.numbers(kinds, "a price", 1..=5_000)?, money))
}
