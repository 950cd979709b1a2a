//! Muddy Paddock: what is the least effort that takes a cart from corner to corner?

use kit::{Grid, Input, Parsed};

/// `solve` gets the effort to cross each cell of the paddock.
/// It returns the least total effort from the top left to the bottom right, both included.
pub fn run(solve: fn(&Grid<u32>) -> u32) {
    println!("{}", solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Grid<u32>> {
    let rows = input.number("the number of rows", 1..=200)?;
    let columns = input.number("the number of columns", 1..=200)?;
    let efforts = input.numbers(rows * columns, "a patch's effort", 0..=1_000_000)?;
    Ok(Grid::new(rows, columns, efforts))
}
