//! Parcel Arm: which swaps put a row of parcels into three groups by weight?

use kit::{Input, Parsed};

/// The arm exchanges the parcels at these two indices, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub one: usize,
    pub other: usize,
}

/// `solve` gets the weights from left to right, and the least and the greatest standard weight.
/// It returns at most one swap for each parcel, in order, after which the light parcels come first,
/// then the standard ones, then the heavy ones. Any such list is right.
pub fn run(solve: fn(Vec<u32>, u32, u32) -> Vec<Swap>) {
    let (weights, least, most) = kit::read(parse);
    let swaps = solve(weights, least, most);
    println!("{}", swaps.len());
    kit::print_lines(swaps.iter().map(|swap| kit::spaced([swap.one, swap.other])));
}

/// Public for the checker.
pub fn parse(input: &mut Input) -> Parsed<(Vec<u32>, u32, u32)> {
    let count = input.number("the number of parcels", 1..=200_000)?;
    let least = input.number("the least standard weight", 1..=9_999)?;
    let most = input.number("the greatest standard weight", least..=9_999)?;
    let weights = input.numbers(count, "a weight", 1..=9_999)?;
    Ok((weights, least, most))
}
