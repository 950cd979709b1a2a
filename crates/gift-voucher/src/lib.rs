//! Gift Voucher: which two items on a shelf spend a voucher exactly?

use kit::{Input, Parsed};

/// Two items, by their indices on the shelf, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub earlier: usize,
    pub later: usize,
}

/// `solve` gets the prices in shelf order, and the voucher's value.
/// It returns the two items that the customer takes, counted from 0, or `None` if no two spend
/// the voucher.
pub fn run(solve: fn(&[u64], u64) -> Option<Pair>) {
    let (prices, voucher) = kit::read(parse);
    match solve(&prices, voucher) {
        Some(Pair { earlier, later }) => println!("{} {}", earlier + 1, later + 1),
        None => println!("none"),
    }
}

fn parse(input: &mut Input) -> Parsed<(Vec<u64>, u64)> {
    let count = input.number("the number of items", 1..=500_000)?;
    let voucher = input.number("the voucher's value", 2..=2_000_000_000)?;
    let prices = input.numbers(count, "a price", 1..=1_000_000_000)?;
    Ok((prices, voucher))
}
