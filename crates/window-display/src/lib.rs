//! Window Display: which titles does a library put in its window?

use kit::{Input, Parsed};

/// `solve` gets the title of each loan, from the oldest loan to the newest, and how many titles
/// fit. It returns the titles in the window, from the highest rank to the lowest.
pub fn run(solve: fn(&[u32], usize) -> Vec<u32>) {
    let (loans, stands) = kit::read(parse);
    println!("{}", kit::spaced(solve(&loans, stands)));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, usize)> {
    let count = input.number("the number of loans", 1..=200_000)?;
    let stands = input.number("the number of stands", 1..=200_000)?;
    let loans = input.numbers(count, "a title", 0..=1_000_000_000)?;
    Ok((loans, stands))
}
