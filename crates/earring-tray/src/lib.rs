//! Earring Tray: which earring, if any, is left without a partner?

use std::collections::HashSet;

use kit::{Input, Parsed};

/// `solve` gets the design of each earring on the tray. At most one earring has no partner.
/// It returns the design of that earring, or `None` if all make pairs.
pub fn run(solve: fn(&[u32]) -> Option<u32>) {
    match solve(&kit::read(parse)) {
        Some(design) => println!("{design}"),
        None => println!("none"),
    }
}

fn parse(input: &mut Input) -> Parsed<Vec<u32>> {
    let count = input.number("the number of earrings", 0..=100_000)?;
    let designs = input.numbers(count, "a design", 0..=1_000_000_000)?;
    let mut unpaired = HashSet::new();
    for &design in &designs {
        if !unpaired.remove(&design) {
            unpaired.insert(design);
        }
    }
    input.require(unpaired.len() <= 1, "the end of a tray with at most one earring left over")?;
    Ok(designs)
}
