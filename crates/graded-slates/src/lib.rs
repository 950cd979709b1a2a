//! Graded Slates: how many courses can a slater lay, each one step shorter than the last?

use kit::{Input, Parsed};

/// A roof: the length of the slates in its bottom course, and its number of courses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roof {
    pub bottom: i32,
    pub courses: usize,
}

/// `solve` gets the length of the slates in each box, in no particular order, and the step.
/// It returns the roof with the most courses; of several, the one with the longest bottom slates.
pub fn run(solve: fn(&[i32], i32) -> Roof) {
    let (lengths, step) = kit::read(parse);
    let Roof { bottom, courses } = solve(&lengths, step);
    println!("{bottom} {courses}");
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, i32)> {
    let count = input.number("the number of crates", 1..=150_000)?;
    let step = input.number("the step", 1..=1_000_000_000)?;
    let lengths = input.numbers(count, "a length", 1..=1_000_000_000)?;
    Ok((lengths, step))
}
