//! Pattern Rollers: which of a print shop's rollers print the same band?

use kit::{Input, Parsed};

/// `solve` gets the rollers, each as the letters of its ring, from a to z.
/// It returns the indices of the rollers in each drawer, counted from 0 and in increasing order.
/// The drawers are in order of their first indices.
pub fn run(solve: fn(&[String]) -> Vec<Vec<usize>>) {
    let drawers = solve(&kit::read(parse));
    println!("{}", drawers.len());
    kit::print_lines(drawers.iter().map(kit::spaced));
}

fn parse(input: &mut Input) -> Parsed<Vec<String>> {
    let count = input.number("the number of rollers", 1..=60_000)?;
    (0..count).map(|_| input.word("a roller", 1..=10, "abcdefghijklmnopqrstuvwxyz")).collect()
}
