//! Two Jugs: in how few days can two jugs get all their coats of paint?

use kit::{Input, Parsed};

const GLAZES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// `solve` gets each jug's coats in order, as letters from A to Z.
/// It returns the fewest days in which both jugs can be finished.
pub fn run(solve: fn(&[u8], &[u8]) -> usize) {
    kit::with_large_stack(|| {
        let (first, second) = kit::read(parse);
        println!("{}", solve(first.as_bytes(), second.as_bytes()));
    });
}

fn parse(input: &mut Input) -> Parsed<(String, String)> {
    let first = input.word("the first jug's coats", 1..=500, GLAZES)?;
    let second = input.word("the second jug's coats", 1..=500, GLAZES)?;
    Ok((first, second))
}
