//! Quiet Forge: how much can a forge earn if it must rest after each use?

use kit::{Input, Parsed};

/// `solve` gets the earnings for each day, and the number of cold days that must follow a use.
/// It returns the greatest total earnings.
pub fn run(solve: fn(&[u64], usize) -> u64) {
    let (earnings, rest) = kit::read(parse);
    println!("{}", solve(&earnings, rest));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u64>, usize)> {
    let days = input.number("the number of days", 1..=400_000)?;
    let rest = input.number("the days of rest", 0..=400_000)?;
    let earnings = input.numbers(days, "a day's earnings", 0..=1_000_000_000)?;
    Ok((earnings, rest))
}
