//! Typical Brightness: the middle one of the readings so far, after each reading.

use kit::{Input, Parsed};

/// `solve` gets the readings, in the order in which they are taken.
/// It returns what the screen shows after each.
pub fn run(solve: fn(&[i32]) -> Vec<i32>) {
    kit::print_lines(solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<i32>> {
    let count = input.number("the number of readings", 1..=500_000)?;
    input.numbers(count, "a reading", -1_000_000_000..=1_000_000_000)
}
