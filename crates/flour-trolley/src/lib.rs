//! Flour Trolley: how small a trolley moves a line of sacks in a given number of trips?

use kit::{Input, Parsed};

/// `solve` gets the sacks' weights from the front, and the most trips allowed.
/// It returns the smallest capacity that moves all the sacks.
pub fn run(solve: fn(&[u64], usize) -> u64) {
    let (sacks, trips) = kit::read(parse);
    println!("{}", solve(&sacks, trips));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u64>, usize)> {
    let count = input.number("the number of sacks", 1..=200_000)?;
    let trips = input.number("the number of trips", 1..=count)?;
    let sacks = input.numbers(count, "a weight", 1..=1_000_000_000)?;
    Ok((sacks, trips))
}
