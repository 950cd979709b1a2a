//! Sagging Loft: how few sacks must cross a loft to load its two sides equally?

use kit::{Input, Parsed};

/// `solve` gets the weights of the sacks, which all lie on the east side.
/// It returns the fewest to carry west to make the sides equal, or `None` if it cannot be done.
pub fn run(solve: fn(&[usize]) -> Option<usize>) {
    kit::with_large_stack(|| match solve(&kit::read(parse)) {
        Some(sacks) => println!("{sacks}"),
        None => println!("none"),
    });
}

fn parse(input: &mut Input) -> Parsed<Vec<usize>> {
    let sacks = input.number("the number of sacks", 1..=100)?;
    input.numbers(sacks, "a sack's weight", 1..=100)
}
