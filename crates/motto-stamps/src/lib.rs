//! Motto Stamps: how much of a motto can be stamped, and with how few presses?

use std::collections::HashSet;

use kit::{Input, Parsed};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// The artist's work with the stamps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamped {
    /// The length of the longest start of the motto that the stamps can spell exactly.
    pub letters: usize,
    /// The fewest presses that spell exactly those letters.
    pub presses: usize,
}

/// `solve` gets the motto, and the different words on the stamps.
/// It returns the most letters that can be stamped from the start, and the fewest presses for them.
pub fn run(solve: fn(&str, &[String]) -> Stamped) {
    let (motto, stamps) = kit::read(parse);
    let Stamped { letters, presses } = solve(&motto, &stamps);
    println!("{letters} {presses}");
}

fn parse(input: &mut Input) -> Parsed<(String, Vec<String>)> {
    let motto = input.word("the motto", 1..=20_000, LETTERS)?;
    let count = input.number("the number of stamps", 1..=5_000)?;
    let (mut stamps, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..count {
        let stamp = input.word("a stamp's word", 1..=20, LETTERS)?;
        input.require(seen.insert(stamp.clone()), "a word that differs from the others")?;
        stamps.push(stamp);
    }
    Ok((motto, stamps))
}
