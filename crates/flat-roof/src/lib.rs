//! Flat Roof: how much rain stays on a stepped roof with drains?

use kit::{Input, Parsed};

/// `solve` gets the sections' heights from left to right, and the sections that have a drain,
/// counted from 0 and in increasing order. It returns the total water that stays.
pub fn run(solve: fn(&[u64], &[usize]) -> u64) {
    let (heights, drains) = kit::read(parse);
    println!("{}", solve(&heights, &drains));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u64>, Vec<usize>)> {
    let sections = input.number("the number of sections", 1..=200_000)?;
    let count = input.number("the number of drains", 0..=sections)?;
    let heights = input.numbers(sections, "a height", 0..=1_000_000)?;
    let mut drains = Vec::new();
    for _ in 0..count {
        let drain = input.number("a section with a drain", 0..=sections - 1)?;
        input.require(drains.last().is_none_or(|&last| last < drain), "a later section")?;
        drains.push(drain);
    }
    Ok((heights, drains))
}
