//! Neutral Dust: which three charges cancel each other?

mod promise;

use kit::{Input, Parsed};

const MAX_CHARGE: i32 = 1_000_000;

/// `solve` gets the charges, in any order. It returns each different trio of charges whose sum
/// is 0. The trios, and the charges in each, may be in any order.
pub fn run(solve: fn(Vec<i32>) -> Vec<Vec<i32>>) {
    let mut trios = solve(kit::read(parse));
    for trio in &mut trios {
        trio.sort_unstable();
    }
    trios.sort_unstable();
    println!("{}", kit::written(&trios));
}

fn parse(input: &mut Input) -> Parsed<Vec<i32>> {
    let count = input.number("the number of grains", 1..=5_000)?;
    let charges = input.numbers(count, "a charge", -MAX_CHARGE..=MAX_CHARGE)?;
    let trios = promise::count_trios(&charges, MAX_CHARGE);
    input.require(trios <= 20_000, "charges with at most 20,000 different neutral trios")?;
    Ok(charges)
}
