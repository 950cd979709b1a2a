//! Air Pockets: what does a wall look like once its closed pockets of air are filled?

use kit::{Grid, Input, Parsed};

/// `solve` gets the wall, with `#` for stone and `.` for air. It changes the grid in place, so that
/// every pocket of air with no cell on the border becomes `#`.
pub fn run(solve: fn(&mut Grid<char>)) {
    kit::with_large_stack(|| {
        let mut wall = kit::read(parse);
        solve(&mut wall);
        let line = |row| String::from_iter((0..wall.columns()).map(|column| wall[(row, column)]));
        kit::print_lines((0..wall.rows()).map(line));
    });
}

fn parse(input: &mut Input) -> Parsed<Grid<char>> {
    let rows = input.number("the number of rows", 1..=300)?;
    let columns = input.number("the number of columns", 1..=300)?;
    let mut cells = Vec::new();
    for _ in 0..rows {
        cells.extend(input.word("a row", columns..=columns, "#.")?.chars());
    }
    Ok(Grid::new(rows, columns, cells))
}
