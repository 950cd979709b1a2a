//! Charity Paddles: what is the greatest number that a row of buyers' paddles can show?

use kit::{Input, Parsed};

/// `solve` gets the number on each paddle, and how many paddles are in the row.
/// It returns the digits of the greatest number that they can show, with no leading zeros.
pub fn run(solve: fn(&[u32], usize) -> String) {
    kit::with_large_stack(|| {
        let (paddles, held) = kit::read(parse);
        println!("{}", solve(&paddles, held));
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, usize)> {
    let count = input.number("the number of paddles", 1..=30_000)?;
    let held = input.number("the number held up", 1..=count)?;
    let paddles = input.numbers(count, "a paddle's number", 0..=1_000_000_000)?;
    Ok((paddles, held))
}
