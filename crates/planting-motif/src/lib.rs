//! Planting Motif: at how many indices does a motif appear in a row of plants?

use kit::{Input, Parsed};

const KINDS: &str = "abcdefghijklmnopqrstuvwxyz";

/// `solve` gets the row and the motif: neither is empty, and both have only the letters a to z.
/// It returns the number of indices at which the motif appears.
pub fn run(solve: fn(&str, &str) -> usize) {
    let (row, motif) = kit::read(parse);
    println!("{}", solve(&row, &motif));
}

fn parse(input: &mut Input) -> Parsed<(String, String)> {
    let row_length = input.number("the length of the row", 1..=2_000_000)?;
    let motif_length = input.number("the length of the motif", 1..=1_000_000)?;
    let row = input.word("the row", row_length..=row_length, KINDS)?;
    let motif = input.word("the motif", motif_length..=motif_length, KINDS)?;
    Ok((row, motif))
}
