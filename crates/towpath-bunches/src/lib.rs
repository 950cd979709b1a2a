//! Towpath Bunches: in what bunches do riders arrive, if nobody can pass another rider?

use std::collections::HashSet;

use kit::{Input, Parsed};

/// A rider's distance from the café, and the speed at which they ride alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rider {
    pub distance: u64,
    pub speed: u64,
}

/// `solve` gets the riders, in no particular order.
/// It returns the number of riders in each bunch, from the first to arrive to the last.
pub fn run(solve: fn(Vec<Rider>) -> Vec<usize>) {
    let sizes = solve(kit::read(parse));
    println!("{}", sizes.len());
    println!("{}", kit::spaced(sizes));
}

fn parse(input: &mut Input) -> Parsed<Vec<Rider>> {
    let count = input.number("the number of riders", 1..=100_000)?;
    let mut distances = HashSet::new();
    let mut riders = Vec::new();
    for _ in 0..count {
        let distance = input.number("a distance", 1..=10_000_000)?;
        input.require(distances.insert(distance), "a distance that no other rider has")?;
        let speed = input.number("a speed", 1..=100_000)?;
        riders.push(Rider { distance, speed });
    }
    Ok(riders)
}
