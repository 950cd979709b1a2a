//! Fresh Songs: how long can a listener go without hearing a song twice?

use kit::{Input, Parsed};

/// `solve` gets the songs in the order in which they were played.
/// It returns the greatest number of songs in a row that are all different.
pub fn run(solve: fn(&[u32]) -> usize) {
    println!("{}", solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<u32>> {
    let count = input.number("the number of songs", 0..=200_000)?;
    input.numbers(count, "a song", 0..=1_000_000)
}
