//! Baker Walks: in how many ways can a baker walk across town to work?

use kit::{Input, Parsed};

/// `solve` gets the number of rows and the number of columns of street corners.
/// It returns the number of different walks from home to the bakery.
pub fn run(solve: fn(usize, usize) -> u64) {
    let (rows, columns) = kit::read(parse);
    println!("{}", solve(rows, columns));
}

fn parse(input: &mut Input) -> Parsed<(usize, usize)> {
    let rows = input.number("the number of rows", 1..=25)?;
    let columns = input.number("the number of columns", 1..=25)?;
    Ok((rows, columns))
}
