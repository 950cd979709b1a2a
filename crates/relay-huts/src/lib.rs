//! Relay Huts: what is the greatest reading that a run of huts can give?

use kit::{Input, Parsed};

const STRONGEST: i64 = 1_000_000_000_000_000;

/// `solve` gets the two gains of each hut, in order along the row.
/// It returns the greatest reading of a run of one or more huts, with one gain from each.
pub fn run(solve: fn(&[[i32; 2]]) -> i64) {
    println!("{}", solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<[i32; 2]>> {
    let count = input.number("the number of huts", 1..=100_000)?;
    let mut huts = Vec::new();
    // The greatest size of a product that ends at the latest hut.
    let mut size = 1;
    for _ in 0..count {
        let first: i32 = input.number("a gain", -100..=100)?;
        let second: i32 = input.number("a gain", -100..=100)?;
        size = i64::max(size, 1) * i64::from(first.abs().max(second.abs()));
        input.require(size <= STRONGEST, "gains that keep every product within ±10^15")?;
        huts.push([first, second]);
    }
    Ok(huts)
}
