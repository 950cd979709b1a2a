//! Ridge Beacons: how few flashes take a warning from the first beacon to the last?

use kit::{Input, Parsed};

/// `solve` gets the range of each beacon, in order.
/// It returns the fewest flashes from the first beacon to the last, or `None` if there is no way.
pub fn run(solve: fn(&[usize]) -> Option<usize>) {
    match solve(&kit::read(parse)) {
        Some(flashes) => println!("{flashes}"),
        None => println!("-1"),
    }
}

fn parse(input: &mut Input) -> Parsed<Vec<usize>> {
    let count = input.number("the number of beacons", 1..=500_000)?;
    input.numbers(count, "a range", 0..=1_000_000)
}
