//! Food Trucks: how few trucks must be sent away, so that the others can all park?

use kit::{Input, Parsed};

/// No position is further than this from the town hall.
pub const FURTHEST: i32 = 2_000_000_000;

/// The part of the street that a truck needs. `start` is less than `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Truck {
    pub start: i32,
    pub end: i32,
}

/// `solve` gets the trucks, in no particular order.
/// It returns the fewest trucks to send away, so that no two of the others overlap.
pub fn run(solve: fn(&[Truck]) -> usize) {
    println!("{}", solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<Truck>> {
    let count = input.number("the number of trucks", 1..=200_000)?;
    (0..count).map(|_| parse_truck(input)).collect()
}

fn parse_truck(input: &mut Input) -> Parsed<Truck> {
    let start = input.number("a start", -FURTHEST..=FURTHEST - 1)?;
    let end = input.number("an end", start + 1..=FURTHEST)?;
    Ok(Truck { start, end })
}
