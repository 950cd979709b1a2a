//! Soup Shift: how many orders in a row can a cook serve from a few pots?

use kit::{Input, Parsed};

/// `solve` gets the kind of soup in each order, and the number of pots.
/// It returns the number of orders in the longest shift.
pub fn run(solve: fn(&[u32], usize) -> usize) {
    let (orders, pots) = kit::read(parse);
    println!("{}", solve(&orders, pots));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, usize)> {
    let count = input.number("the number of orders", 1..=600_000)?;
    let pots = input.number("the number of pots", 1..=count)?;
    let orders = input.numbers(count, "a kind of soup", 1..=10_000_000)?;
    Ok((orders, pots))
}
