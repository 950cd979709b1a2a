//! Pop-up Stall: what is the most that a lease of an allowed length can earn?

use kit::{Input, Parsed};

/// How many days a lease may last. Both bounds are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub shortest: usize,
    pub longest: usize,
}

/// `solve` gets the profit on each day, and the terms of a lease.
/// It returns the largest total profit of a lease, which may be negative.
pub fn run(solve: fn(&[i64], Terms) -> i64) {
    let (profits, terms) = kit::read(parse);
    println!("{}", solve(&profits, terms));
}

fn parse(input: &mut Input) -> Parsed<(Vec<i64>, Terms)> {
    let days = input.number("the number of days", 1..=500_000)?;
    let shortest = input.number("the shortest lease", 1..=days)?;
    let longest = input.number("the longest lease", shortest..=days)?;
    let profits = input.numbers(days, "a profit", -1_000_000..=1_000_000)?;
    Ok((profits, Terms { shortest, longest }))
}
