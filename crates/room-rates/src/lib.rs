//! Room Rates: which offer is the cheapest on each of many nights?

use kit::{Input, Parsed};

const LAST_NIGHT: u32 = 1_000_000;

/// A price that is valid on the nights from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub first: u32,
    pub last: u32,
    pub price: u32,
}

/// `solve` gets the offers, and the nights that a guest asks about. For each night in order it
/// returns the index, from 0, of the cheapest valid offer (of several, the lowest index), or
/// `None`.
pub fn run(solve: fn(&[Offer], &[u32]) -> Vec<Option<usize>>) {
    let (offers, nights) = kit::read(parse);
    kit::print_lines(solve(&offers, &nights).into_iter().map(|answer| match answer {
        Some(index) => index.to_string(),
        None => "none".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(Vec<Offer>, Vec<u32>)> {
    let count = input.number("the number of offers", 1..=80_000)?;
    let enquiries = input.number("the number of enquiries", 1..=80_000)?;
    let offers = (0..count).map(|_| parse_offer(input)).collect::<Parsed<_>>()?;
    let nights = input.numbers(enquiries, "a night", 0..=LAST_NIGHT)?;
    Ok((offers, nights))
}

fn parse_offer(input: &mut Input) -> Parsed<Offer> {
    let first = input.number("a first night", 0..=LAST_NIGHT)?;
    let last = input.number("a last night", first..=LAST_NIGHT)?;
    let price = input.number("a price", 1..=100_000)?;
    Ok(Offer { first, last, price })
}
