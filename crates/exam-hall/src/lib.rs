//! Exam Hall: how many papers does the teacher take back?

use kit::{Grid, Input, Parsed};

/// `solve` gets the version of the paper on each desk, or 0 for none, and then the number of rows
/// and the number of columns in one bay. It returns the number of papers taken back.
pub fn run(solve: fn(&Grid<u32>, usize, usize) -> u32) {
    let (hall, bay_rows, bay_columns) = kit::read(parse);
    println!("{}", solve(&hall, bay_rows, bay_columns));
}

fn parse(input: &mut Input) -> Parsed<(Grid<u32>, usize, usize)> {
    let rows: usize = input.number("the number of rows", 1..=60)?;
    let columns: usize = input.number("the number of columns", 1..=60)?;
    let bay_rows = input.number("the rows in a bay", 1..=rows)?;
    input.require(rows.is_multiple_of(bay_rows), "a divisor of the number of rows")?;
    let bay_columns = input.number("the columns in a bay", 1..=columns)?;
    input.require(columns.is_multiple_of(bay_columns), "a divisor of the number of columns")?;
    let versions = input.numbers(rows * columns, "a version", 0..=999)?;
    Ok((Grid::new(rows, columns, versions), bay_rows, bay_columns))
}
