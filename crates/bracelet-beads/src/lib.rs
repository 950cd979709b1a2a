//! Bracelet Beads: where can a strand be cut to supply nearly all of a bracelet?

use kit::{Input, Parsed};

/// `solve` gets the colours along the strand, the colours that the design needs, and the most
/// beads that may be bought. It returns the start of every good piece, from 0 and in rising order.
pub fn run(solve: fn(&[usize], &[usize], usize) -> Vec<usize>) {
    let (strand, design, allowance) = kit::read(parse);
    let starts = solve(&strand, &design, allowance);
    println!("{}", starts.len());
    if !starts.is_empty() {
        println!("{}", kit::spaced(starts));
    }
}

fn parse(input: &mut Input) -> Parsed<(Vec<usize>, Vec<usize>, usize)> {
    let length = input.number("the length of the strand", 1..=100_000)?;
    let width = input.number("the length of the design", 1..=length)?;
    let allowance = input.number("the most beads to buy", 0..=width)?;
    let strand = input.numbers(length, "a colour of the strand", 0..=99_999)?;
    let design = input.numbers(width, "a colour of the design", 0..=99_999)?;
    Ok((strand, design, allowance))
}
