//! Goat Terraces: how many cells can a goat visit, if she only jumps up?

use kit::{Grid, Input, Parsed};

/// `solve` gets the height of each cell, and the most that one jump can go up.
/// It returns the most cells on one climb, the first included.
pub fn run(solve: fn(&Grid<u32>, u32) -> usize) {
    kit::with_large_stack(|| {
        let (heights, leap) = kit::read(parse);
        println!("{}", solve(&heights, leap));
    });
}

fn parse(input: &mut Input) -> Parsed<(Grid<u32>, u32)> {
    let rows = input.number("the number of rows", 1..=200)?;
    let columns = input.number("the number of columns", 1..=200)?;
    let leap = input.number("the greatest rise", 1..=1_000_000_000)?;
    let heights = input.numbers(rows * columns, "a height", 0..=1_000_000_000)?;
    Ok((Grid::new(rows, columns, heights), leap))
}
