//! Bank Balances: what are the balances, from the lowest to the highest?

use kit::{Input, Parsed};

/// `solve` gets the balances in any order, in a list that it may change.
/// It returns the same balances, from the lowest to the highest.
pub fn run(solve: fn(Vec<i32>) -> Vec<i32>) {
    let balances = kit::read(parse);
    kit::with_large_stack(|| println!("{}", kit::spaced(solve(balances))));
}

fn parse(input: &mut Input) -> Parsed<Vec<i32>> {
    let count = input.number("the number of accounts", 0..=150_000)?;
    input.numbers(count, "a balance", i32::MIN..=i32::MAX)
}
