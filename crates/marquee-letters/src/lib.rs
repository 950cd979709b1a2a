//! Marquee Letters: what does it cost to turn one title into another?

use kit::{Input, Parsed};

const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The cost of each job, for one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fees {
    pub add: u64,
    pub remove: u64,
    pub replace: u64,
}

/// `solve` gets the old title and the new title, of the letters A to Z, and the fees.
/// It returns the least total fee for turning the old title into the new one.
pub fn run(solve: fn(&[u8], &[u8], Fees) -> u64) {
    kit::with_large_stack(|| {
        let (old, new, fees) = kit::read(parse);
        println!("{}", solve(old.as_bytes(), new.as_bytes(), fees));
    });
}

fn parse(input: &mut Input) -> Parsed<(String, String, Fees)> {
    let add = input.number("the fee for adding", 1..=1_000_000_000)?;
    let remove = input.number("the fee for removing", 1..=1_000_000_000)?;
    let replace = input.number("the fee for replacing", 1..=1_000_000_000)?;
    let old = input.word("the old title", 1..=500, CAPITALS)?;
    let new = input.word("the new title", 1..=500, CAPITALS)?;
    Ok((old, new, Fees { add, remove, replace }))
}
