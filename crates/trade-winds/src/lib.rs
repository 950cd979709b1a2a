//! Trade Winds: how little fuel brings an airship home from each mast?

use kit::{Input, Parsed};

/// A lane between two masts. Its wind blows from `from` to `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    pub from: usize,
    pub to: usize,
}

/// `solve` gets the number of masts and the lanes. Masts are counted from 0, and mast 0 is home.
/// It returns the fewest casks to get home from each mast, or `None` for one with no way home.
pub fn run(solve: fn(usize, &[Lane]) -> Vec<Option<u32>>) {
    let (masts, lanes) = kit::read(parse);
    kit::print_lines(solve(masts, &lanes).into_iter().map(|casks| casks.map_or(-1, i64::from)));
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Lane>)> {
    let masts = input.number("the number of masts", 1..=70_000)?;
    let count = input.number("the number of lanes", 0..=90_000)?;
    let lanes = (0..count).map(|_| parse_lane(input, masts)).collect::<Parsed<_>>()?;
    Ok((masts, lanes))
}

fn parse_lane(input: &mut Input, masts: usize) -> Parsed<Lane> {
    let from = input.number("a mast", 0..=masts - 1)?;
    let to = input.number("a mast", 0..=masts - 1)?;
    input.require(from != to, "a different mast")?;
    Ok(Lane { from, to })
}
