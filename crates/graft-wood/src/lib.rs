//! Graft Wood: in how many ways can branches be taken, in order, from trees far enough apart?

use kit::{Input, Parsed};

const VARIETIES: &str = "abcdefghijklmnopqrstuvwxyz";

/// `solve` gets the kinds of the trees in the row, those wanted in order, and the gap: the
/// fewest trees that must stand between two chosen trees.
/// It returns the number of ways to choose the trees, modulo 1,000,000,007.
pub fn run(solve: fn(&[u8], &[u8], usize) -> u32) {
    kit::with_large_stack(|| {
        let (row, wanted, gap) = kit::read(parse);
        println!("{}", solve(row.as_bytes(), wanted.as_bytes(), gap));
    });
}

fn parse(input: &mut Input) -> Parsed<(String, String, usize)> {
    let row = input.word("the row of trees", 1..=5_000, VARIETIES)?;
    let wanted = input.word("the varieties wanted", 1..=80, VARIETIES)?;
    Ok((row, wanted, input.number("the gap", 0..=5_000)?))
}
