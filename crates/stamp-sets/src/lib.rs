//! Stamp Sets: how many groups of consecutive values can a seller make?

use kit::{Input, Parsed};

/// `solve` gets the value of each stamp, in no particular order, and the size of a group.
/// It returns the most groups that can be made at once. Stamps may be left over.
pub fn run(solve: fn(&[u32], u32) -> usize) {
    let (values, size) = kit::read(parse);
    println!("{}", solve(&values, size));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, u32)> {
    let count = input.number("the number of stamps", 1..=200_000)?;
    let size = input.number("the size of a set", 1..=200_000)?;
    let values = input.numbers(count, "a face value", 1..=1_000_000_000)?;
    Ok((values, size))
}
