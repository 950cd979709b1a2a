//! Camp Circuit: from which camp can a walker go round the trail without running out of water?

use kit::{Input, Parsed};

/// A camp, and the walk from it to the next camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camp {
    /// The most water that she can take here.
    pub supply: i64,
    /// The water used on the way to the next camp.
    pub need: i64,
}

/// `solve` gets the camps in their order on the trail, and the most water that the bottle holds.
/// It returns the smallest index from which she can walk the whole circle, or `None`.
pub fn run(solve: fn(&[Camp], i64) -> Option<usize>) {
    let (camps, capacity) = kit::read(parse);
    match solve(&camps, capacity) {
        Some(start) => println!("{start}"),
        None => println!("none"),
    }
}

fn parse(input: &mut Input) -> Parsed<(Vec<Camp>, i64)> {
    let count = input.number("the number of camps", 1..=150_000)?;
    let capacity = input.number("the capacity", 1..=1_000_000)?;
    let camps = (0..count).map(|_| parse_camp(input)).collect::<Parsed<_>>()?;
    Ok((camps, capacity))
}

fn parse_camp(input: &mut Input) -> Parsed<Camp> {
    let supply = input.number("a supply", 0..=1_000_000)?;
    let need = input.number("a need", 0..=1_000_000)?;
    Ok(Camp { supply, need })
}
