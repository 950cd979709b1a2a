//! Camel Load: which bales should one camel carry to fetch the most?

use kit::{Input, Parsed};

/// A bale, which goes whole or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bale {
    pub weight: usize,
    pub price: u64,
}

/// `solve` gets the bales and the camel's capacity.
/// It returns the greatest total price of bales that the camel can carry together.
pub fn run(solve: fn(&[Bale], usize) -> u64) {
    kit::with_large_stack(|| {
        let (bales, capacity) = kit::read(parse);
        println!("{}", solve(&bales, capacity));
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<Bale>, usize)> {
    let count = input.number("the number of bales", 1..=100)?;
    let capacity = input.number("the capacity", 1..=10_000)?;
    let bales = (0..count).map(|_| parse_bale(input)).collect::<Parsed<_>>()?;
    Ok((bales, capacity))
}

fn parse_bale(input: &mut Input) -> Parsed<Bale> {
    let weight = input.number("a weight", 1..=10_000)?;
    let price = input.number("a price", 1..=1_000_000_000)?;
    Ok(Bale { weight, price })
}
