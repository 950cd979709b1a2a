//! Artist Special: how long a run of one artist can a few new songs make in a playlist?

use kit::{Input, Parsed};

/// A run of consecutive slots. `start` is the first of them, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Special {
    pub start: usize,
    pub length: usize,
}

/// `solve` gets the artist in each slot, and the most songs that may be replaced.
/// It returns the longest special, and of several the one that starts first.
pub fn run(solve: fn(&[usize], usize) -> Special) {
    let (artists, budget) = kit::read(parse);
    let special = solve(&artists, budget);
    println!("{} {}", special.start, special.length);
}

fn parse(input: &mut Input) -> Parsed<(Vec<usize>, usize)> {
    let slots = input.number("the number of slots", 1..=200_000)?;
    let budget = input.number("the most replacements", 0..=slots)?;
    let artists = input.numbers(slots, "an artist", 0..=99_999)?;
    Ok((artists, budget))
}
