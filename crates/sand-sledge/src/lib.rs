//! Sand Sledge: how many sides of a grid of sand hills can a sledge reach from each cell?

use kit::{Grid, Input, Parsed};

/// `solve` gets the heights of the cells, and the most that the sledge can climb in one move.
/// It returns five counts: the cells from which exactly 0, 1, 2, 3 and 4 sides can be reached.
pub fn run(solve: fn(&Grid<u32>, u32) -> Vec<usize>) {
    let (heights, climb) = kit::read(parse);
    kit::print_lines([kit::spaced(solve(&heights, climb))]);
}

fn parse(input: &mut Input) -> Parsed<(Grid<u32>, u32)> {
    let rows = input.number("the number of rows", 1..=200)?;
    let columns = input.number("the number of columns", 1..=200)?;
    let climb = input.number("the greatest climb", 0..=1_000_000)?;
    let heights = input.numbers(rows * columns, "a height", 0..=1_000_000)?;
    Ok((Grid::new(rows, columns, heights), climb))
}
