//! Covered Cards: where does a pawn land when some cards of a row are covered?

use kit::{Input, Parsed};

/// `solve` gets the cards from left to right, the number of cards that the cloth covers, and the
/// number of positions on the track. It returns the position where you land for each place of the
/// cloth, from left to right.
pub fn run(solve: fn(&[u64], usize, u64) -> Vec<u64>) {
    let (cards, width, spaces) = kit::read(parse);
    println!("{}", kit::spaced(solve(&cards, width, spaces)));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u64>, usize, u64)> {
    let count = input.number("the number of cards", 1..=100_000)?;
    let width = input.number("the width of the cloth", 1..=count)?;
    let spaces = input.number("the number of spaces", 2..=10_000_000)?;
    let cards = input.numbers(count, "a card", 0..=10_000_000)?;
    Ok((cards, width, spaces))
}
