//! Apple Baskets: how many apples does the first player get, if both play their best?

use kit::{Input, Parsed};

/// `solve` gets the number of apples in each basket, from the front of the row.
/// It returns the number of apples that the first player gets.
pub fn run(solve: fn(&[u32]) -> u32) {
    println!("{}", solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<u32>> {
    let count = input.number("the number of baskets", 1..=100)?;
    input.numbers(count, "a number of apples", 0..=10_000)
}
