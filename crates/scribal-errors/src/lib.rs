//! Scribal Errors: how many copies lie between a name and each of its spellings?

use std::collections::HashSet;

use kit::{Input, Parsed};

/// `solve` gets the spellings, which all differ. The first is the original.
/// It returns the fewest copies that lead to each, or `None` for one that no chain reaches.
pub fn run(solve: fn(&[String]) -> Vec<Option<u32>>) {
    let copyings = solve(&kit::read(parse));
    kit::print_lines(copyings.into_iter().map(|count| count.map_or(-1, i64::from)));
}

fn parse(input: &mut Input) -> Parsed<Vec<String>> {
    let count = input.number("the number of spellings", 1..=20_000)?;
    let mut seen = HashSet::new();
    let mut spellings = Vec::new();
    for _ in 0..count {
        let spelling = input.word("a spelling", 1..=8, "abcdef")?;
        input.require(seen.insert(spelling.clone()), "a spelling that is not listed yet")?;
        spellings.push(spelling);
    }
    Ok(spellings)
}
