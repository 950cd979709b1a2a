//! Watering Can: at which pots must a gardener refill her can?

use kit::{Cell, Grid, Input, Parsed};

/// `solve` gets the water that each pot needs, and what the can holds.
/// It returns the row and column of each pot at which the can is refilled, in order.
pub fn run(solve: fn(&Grid<u32>, u32) -> Vec<Cell>) {
    let (needs, capacity) = kit::read(parse);
    let refills = solve(&needs, capacity);
    kit::print_lines([refills.len()]);
    kit::print_lines(refills.into_iter().map(|(row, column)| format!("{row} {column}")));
}

fn parse(input: &mut Input) -> Parsed<(Grid<u32>, u32)> {
    let rows = input.number("the number of rows", 1..=100)?;
    let columns = input.number("the number of columns", 1..=100)?;
    let capacity = input.number("what the can holds", 1..=1_000_000)?;
    let needs = input.numbers(rows * columns, "a pot's need", 0..=capacity)?;
    Ok((Grid::new(rows, columns, needs), capacity))
}
