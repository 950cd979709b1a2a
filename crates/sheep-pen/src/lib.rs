//! Sheep Pen: what does it cost to give every rail of a round pen a new post?

use kit::{Input, Parsed};

/// `solve` gets the cost of renewing each post, in order around the fence.
/// It returns the least total cost that leaves no two neighbouring posts both old.
pub fn run(solve: fn(&[u64]) -> u64) {
    println!("{}", solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<u64>> {
    let posts = input.number("the number of posts", 3..=100_000)?;
    input.numbers(posts, "a post's cost", 0..=1_000_000_000)
}
