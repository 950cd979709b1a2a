//! Brochure Climb: what is the greatest rise between two posts that are far enough apart?

use kit::{Input, Parsed};

/// `solve` gets the height of each post, and the least gap between the two posts' indices.
/// It returns the greatest rise from the earlier post to the later, which may be negative.
pub fn run(solve: fn(&[i32], usize) -> i32) {
    let (heights, gap) = kit::read(parse);
    println!("{}", solve(&heights, gap));
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, usize)> {
    let posts = input.number("the number of posts", 2..=200_000)?;
    let gap = input.number("the least gap", 1..=posts - 1)?;
    let heights = input.numbers(posts, "a height", -9_999..=9_999)?;
    Ok((heights, gap))
}
