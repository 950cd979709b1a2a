//! Rampart Gap: which sets of stones fill a gap in a castle wall?

use kit::{Input, Parsed};

/// A pile of stones that are all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    /// The length of each stone.
    pub length: u32,
    /// The number of stones.
    pub stock: u32,
}

/// `solve` gets the piles, whose lengths all differ, and the length of the gap.
/// It returns every filling as its stones' lengths, longest first. Where two fillings first
/// differ, the longer stone comes first.
pub fn run(solve: fn(&[Pile], u32) -> Vec<Vec<u32>>) {
    kit::with_large_stack(|| {
        let (piles, gap) = kit::read(parse);
        let fillings = solve(&piles, gap);
        kit::print_lines([fillings.len()]);
        kit::print_lines(fillings.into_iter().map(kit::spaced));
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<Pile>, u32)> {
    let count = input.number("the number of piles", 1..=40)?;
    let gap = input.number("the length of the gap", 1..=35)?;
    let mut piles: Vec<Pile> = Vec::new();
    for _ in 0..count {
        let length = input.number("a stone's length", 1..=40)?;
        input.require(piles.iter().all(|pile| pile.length != length), "a length not listed yet")?;
        piles.push(Pile { length, stock: input.number("the number of stones", 1..=40)? });
    }
    Ok((piles, gap))
}
