//! Till Roll: how many runs of entries add up to the gap in the cash?

use kit::{Input, Parsed};

/// `solve` gets the amounts in order, and the gap.
/// It returns the number of runs of one or more consecutive amounts that add up to the gap.
pub fn run(solve: fn(&[i64], i64) -> u64) {
    let (amounts, gap) = kit::read(parse);
    println!("{}", solve(&amounts, gap));
}

fn parse(input: &mut Input) -> Parsed<(Vec<i64>, i64)> {
    let count = input.number("the number of entries", 1..=400_000)?;
    let gap = input.number("the gap", -1_000_000_000_000_000..=1_000_000_000_000_000)?;
    let amounts = input.numbers(count, "an amount", -1_000_000_000..=1_000_000_000)?;
    Ok((amounts, gap))
}
