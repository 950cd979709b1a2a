//! Honey Crates: how should a row of jars be divided so that no hive's honey is split?

use kit::{Input, Parsed};

/// `solve` gets the hive of each jar, from left to right, and the fewest jars for a crate.
/// It returns the sizes of the crates from left to right, for the most crates possible.
/// On a tie the first crate is as small as it can be, then the second, and so on.
pub fn run(solve: fn(&[u32], usize) -> Vec<usize>) {
    let (hives, fewest) = kit::read(parse);
    println!("{}", kit::spaced(solve(&hives, fewest)));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, usize)> {
    let count = input.number("the number of jars", 1..=200_000)?;
    let fewest = input.number("the fewest jars for a crate", 1..=count)?;
    let hives = input.numbers(count, "a hive", 0..=999_999)?;
    Ok((hives, fewest))
}
