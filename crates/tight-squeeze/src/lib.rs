//! Tight Squeeze: how wide a crate can be taken through a cave, and by how few passages?

use kit::{Input, Parsed};

/// A two-way passage between two different chambers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub a: usize,
    pub b: usize,
    pub width: u32,
}

/// The best that the explorers can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haul {
    /// The width of the widest crate that can get to the camp.
    pub width: u32,
    /// The fewest passages on a route that this crate fits.
    pub passages: usize,
}

/// `solve` gets the number of chambers, which are counted from 0, and the passages.
/// It returns the width of the widest crate that can go from chamber 0 to the last chamber, and the
/// fewest passages that it needs, or `None` if there is no route.
pub fn run(solve: fn(usize, &[Passage]) -> Option<Haul>) {
    let (chambers, passages) = kit::read(parse);
    match solve(chambers, &passages) {
        Some(haul) => println!("{} {}", haul.width, haul.passages),
        None => println!("impossible"),
    }
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Passage>)> {
    let chambers = input.number("the number of chambers", 2..=25_000)?;
    let count = input.number("the number of passages", 0..=40_000)?;
    let passages = (0..count).map(|_| parse_passage(input, chambers)).collect::<Parsed<_>>()?;
    Ok((chambers, passages))
}

fn parse_passage(input: &mut Input, chambers: usize) -> Parsed<Passage> {
    let a = input.number("a chamber", 0..=chambers - 1)?;
    let b = input.number("a chamber", 0..=chambers - 1)?;
    input.require(a != b, "a different chamber")?;
    let width = input.number("a width", 1..=1_000_000_000)?;
    Ok(Passage { a, b, width })
}
