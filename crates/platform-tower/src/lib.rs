//! Platform Tower: how many platforms can stand one on another?

use kit::{Input, Parsed};

/// A platform, which cannot be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    pub width: u32,
    pub depth: u32,
}

/// `solve` gets the platforms, in no particular order.
/// It returns the greatest number of platforms in a tower.
pub fn run(solve: fn(Vec<Platform>) -> usize) {
    println!("{}", solve(kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<Platform>> {
    let count = input.number("the number of platforms", 1..=250_000)?;
    (0..count).map(|_| parse_platform(input)).collect()
}

fn parse_platform(input: &mut Input) -> Parsed<Platform> {
    let width = input.number("a width", 1..=1_000_000)?;
    let depth = input.number("a depth", 1..=1_000_000)?;
    Ok(Platform { width, depth })
}
