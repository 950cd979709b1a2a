//! Jacquard Loom: at which card does a loom begin to repeat itself?

use kit::{Input, Parsed};

/// Where the pattern repeats: the first card to be read twice, and the number of cards in the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub card: usize,
    pub length: usize,
}

/// `solve` gets, for each card, the number of the card to read after it. It also gets the
/// card to read first. Cards count from 0, and the number of cards means "stop".
/// It returns where the pattern repeats, or `None` if the loom stops.
pub fn run(solve: fn(&[usize], usize) -> Option<Repeat>) {
    let (after, start) = kit::read(parse);
    match solve(&after, start) {
        Some(Repeat { card, length }) => println!("{card} {length}"),
        None => println!("none"),
    }
}

fn parse(input: &mut Input) -> Parsed<(Vec<usize>, usize)> {
    let cards = input.number("the number of cards", 1..=250_000)?;
    let start = input.number("the first card", 0..=cards - 1)?;
    Ok((input.numbers(cards, "the number punched in a card", 0..=cards)?, start))
}
