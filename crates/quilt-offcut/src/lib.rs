//! Quilt Offcut: what is the largest rectangle in a row of strips of uneven lengths?

use kit::{Input, Parsed};

/// A strip of cloth, which hangs down from the straight top edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    pub width: u64,
    pub length: u64,
}

/// `solve` gets the strips, from left to right.
/// It returns the greatest area of a rectangle that lies wholly within the cloth.
pub fn run(solve: fn(&[Strip]) -> u64) {
    let strips = kit::read(parse);
    println!("{}", solve(&strips));
}

fn parse(input: &mut Input) -> Parsed<Vec<Strip>> {
    let count = input.number("the number of strips", 1..=100_000)?;
    (0..count).map(|_| parse_strip(input)).collect()
}

fn parse_strip(input: &mut Input) -> Parsed<Strip> {
    let width = input.number("a width", 1..=1_000)?;
    let length = input.number("a length", 1..=1_000_000)?;
    Ok(Strip { width, length })
}
