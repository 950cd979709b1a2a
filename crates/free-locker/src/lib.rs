//! Free Locker: which is the first locker that nobody has claimed?

use kit::{Input, Parsed};

/// `solve` gets the numbers that people typed, in a list that it may change.
/// It returns the smallest whole number from 1 up that is not among them.
pub fn run(solve: fn(Vec<i32>) -> usize) {
    let claims = kit::read(parse);
    println!("{}", solve(claims));
}

fn parse(input: &mut Input) -> Parsed<Vec<i32>> {
    let count = input.number("the number of claims", 0..=300_000)?;
    input.numbers(count, "a claim", i32::MIN..=i32::MAX)
}
