//! Melt Ponds: how much water does each pond on the ice hold?

use kit::{Grid, Input, Parsed};

/// `solve` gets the depth of water in each cell, from 0 (dry) to 9.
/// It returns the volume of each pond, in the reading order of the ponds' first cells.
pub fn run(solve: fn(&Grid<u32>) -> Vec<u32>) {
    let volumes = solve(&kit::read(parse));
    kit::print_lines([volumes.len()]);
    kit::print_lines(volumes);
}

fn parse(input: &mut Input) -> Parsed<Grid<u32>> {
    let rows = input.number("the number of rows", 1..=400)?;
    let columns = input.number("the number of columns", 1..=400)?;
    let depths = input.numbers(rows * columns, "a depth", 0..=9)?;
    Ok(Grid::new(rows, columns, depths))
}
