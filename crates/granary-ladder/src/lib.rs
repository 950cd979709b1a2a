//! Granary Ladder: in how many ways can a ladder with cracked rungs be climbed?

use kit::{Input, Parsed};

/// `solve` gets the rungs from the bottom up: `o` for a good one, and `x` for a broken one.
/// It returns the number of ways to climb from the ground to the granary's floor.
pub fn run(solve: fn(&[u8]) -> u64) {
    println!("{}", solve(kit::read(parse).as_bytes()));
}

fn parse(input: &mut Input) -> Parsed<String> {
    input.word("the rungs", 1..=50, "ox")
}
