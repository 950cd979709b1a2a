//! Market Banner: how large a banner can two poles of a row hold?

use kit::{Input, Parsed};

/// `solve` gets the heights of two or more poles, from left to right.
/// It returns the largest area of a banner.
pub fn run(solve: fn(&[u64]) -> u64) {
    let heights = kit::read(parse);
    println!("{}", solve(&heights));
}

fn parse(input: &mut Input) -> Parsed<Vec<u64>> {
    let count = input.number("the number of poles", 2..=500_000)?;
    input.numbers(count, "a height", 1..=1_000_000_000)
}
