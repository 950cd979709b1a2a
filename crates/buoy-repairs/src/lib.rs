//! Buoy Repairs: how far does the repair boat sail, on average?

use kit::{Input, Parsed};

/// A buoy in the river.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Buoy {
    /// In metres from the west end.
    pub place: u32,
    /// The probability that it breaks, from 0.0 to 1.0.
    pub breaks: f64,
}

/// `solve` gets the buoys, in no particular order.
/// It returns the expected distance from the first broken buoy to the last, from west to east.
pub fn run(solve: fn(Vec<Buoy>) -> f64) {
    let metres = solve(kit::read(parse));
    kit::print_lines([format!("{metres:.9}")]);
}

fn parse(input: &mut Input) -> Parsed<Vec<Buoy>> {
    let count = input.number("the number of buoys", 1..=200_000)?;
    (0..count).map(|_| parse_buoy(input)).collect()
}

fn parse_buoy(input: &mut Input) -> Parsed<Buoy> {
    let place = input.number("a buoy's place", 0..=1_000_000_000)?;
    let millionths = input.number("a buoy's chance of breaking", 0..=1_000_000u32)?;
    Ok(Buoy { place, breaks: f64::from(millionths) / 1e6 })
}
