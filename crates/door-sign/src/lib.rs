//! Door Sign: how long can a sign be, if it must read the same from both ends?

use kit::{Input, Parsed};

/// The letters that a tile may have.
pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// `solve` gets the letters on the tiles, from a to z and from A to Z.
/// It returns the greatest number of tiles in a sign that reads the same from both ends.
pub fn run(solve: fn(&str) -> usize) {
    println!("{}", solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<String> {
    input.word("the tiles", 1..=5_000, ALPHABET)
}
