//! Radio Notice: how few readings of a notice reach every listener?

use kit::{Input, Parsed};

const LAST_MINUTE: u32 = 1_000_000;

/// The minutes for which a listener is listening, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listener {
    pub first: u32,
    pub last: u32,
}

/// `solve` gets the listeners, in no particular order. It returns the minutes of the fewest
/// readings that reach them all, in rising order and each as late as it can be.
pub fn run(solve: fn(Vec<Listener>) -> Vec<u32>) {
    let readings = solve(kit::read(parse));
    println!("{}", readings.len());
    println!("{}", kit::spaced(readings));
}

fn parse(input: &mut Input) -> Parsed<Vec<Listener>> {
    let count = input.number("the number of listeners", 1..=100_000)?;
    (0..count).map(|_| parse_listener(input)).collect()
}

fn parse_listener(input: &mut Input) -> Parsed<Listener> {
    let first = input.number("a first minute", 0..=LAST_MINUTE)?;
    let last = input.number("a last minute", first..=LAST_MINUTE)?;
    Ok(Listener { first, last })
}
