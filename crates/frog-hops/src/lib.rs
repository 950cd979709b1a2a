//! Frog Hops: in how many ways can a frog's hops, each left or right, end at a given place?

use kit::{Input, Parsed};

/// `solve` gets the length of each hop, and the place where the frog must end.
/// It returns the number of ways to choose the directions of the hops.
pub fn run(solve: fn(&[i32], i32) -> u64) {
    let (hops, target) = kit::read(parse);
    println!("{}", solve(&hops, target));
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, i32)> {
    let count = input.number("the number of hops", 1..=50)?;
    let target = input.number("the target", -5_000..=5_000)?;
    let hops = input.numbers(count, "a hop's length", 0..=100)?;
    Ok((hops, target))
}
