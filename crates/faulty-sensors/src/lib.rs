//! Faulty Sensors: what is left once every row and column with a faulty sensor is cleared?

use kit::{Grid, Input, Parsed};

/// `solve` gets the reading of each sensor. It changes the grid in place, so that every row and
/// every column that had a 0 at the start is all 0.
pub fn run(solve: fn(&mut Grid<i32>)) {
    let mut readings = kit::read(parse);
    solve(&mut readings);
    let line = |row| kit::spaced((0..readings.columns()).map(|column| readings[(row, column)]));
    kit::print_lines((0..readings.rows()).map(line));
}

fn parse(input: &mut Input) -> Parsed<Grid<i32>> {
    let rows = input.number("the number of rows", 1..=150)?;
    let columns = input.number("the number of columns", 1..=150)?;
    let readings = input.numbers(rows * columns, "a reading", i32::MIN..=i32::MAX)?;
    Ok(Grid::new(rows, columns, readings))
}
