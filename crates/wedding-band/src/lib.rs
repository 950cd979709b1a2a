//! Wedding Band: which gigs earn the most, with the fewest played?

use kit::{Input, Parsed};

const LAST_HOUR: u32 = 1_000_000;

/// A gig that is on offer. Another may start at the same hour at which it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gig {
    pub start: u32,
    pub end: u32,
    pub fee: u64,
}

/// The total fee of the gigs that are played, and how many they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub pay: u64,
    pub played: usize,
}

/// `solve` gets the gigs, in no particular order. It returns the greatest total fee of gigs that do
/// not overlap, and the fewest gigs that earn it.
pub fn run(solve: fn(Vec<Gig>) -> Season) {
    let season = solve(kit::read(parse));
    println!("{} {}", season.pay, season.played);
}

fn parse(input: &mut Input) -> Parsed<Vec<Gig>> {
    let count = input.number("the number of gigs", 1..=100_000)?;
    (0..count).map(|_| parse_gig(input)).collect()
}

fn parse_gig(input: &mut Input) -> Parsed<Gig> {
    let start = input.number("a start", 0..=LAST_HOUR - 1)?;
    let end = input.number("an end", start + 1..=LAST_HOUR)?;
    let fee = input.number("a fee", 1..=1_000_000_000)?;
    Ok(Gig { start, end, fee })
}
