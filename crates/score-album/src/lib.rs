//! Score Album: how many score cards can stay, if each has to beat the one before?

use kit::{Input, Parsed};

/// `solve` gets the score on each card, in the album's order.
/// It returns the greatest number of cards that can stay.
pub fn run(solve: fn(&[i32]) -> usize) {
    kit::with_large_stack(|| println!("{}", solve(&kit::read(parse))));
}

fn parse(input: &mut Input) -> Parsed<Vec<i32>> {
    let count = input.number("the number of cards", 1..=1_000)?;
    input.numbers(count, "a score", -1_000_000_000..=1_000_000_000)
}
