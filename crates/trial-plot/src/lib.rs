//! Trial Plot: how large a square of one crop does a field hold, and in how many places?

use kit::{Grid, Input, Parsed};

/// The largest squares that hold one crop only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plots {
    /// The number of cells along a side.
    pub side: usize,
    /// The number of squares of that side, of whichever crop. They may overlap.
    pub squares: usize,
}

/// `solve` gets the crop in each cell of the field, as a letter from a to z.
/// It returns the side of the largest square of one crop, and the number of such squares.
pub fn run(solve: fn(&Grid<char>) -> Plots) {
    let Plots { side, squares } = solve(&kit::read(parse));
    println!("{side} {squares}");
}

fn parse(input: &mut Input) -> Parsed<Grid<char>> {
    let rows = input.number("the number of rows", 1..=600)?;
    let columns = input.number("the number of columns", 1..=600)?;
    let mut crops = Vec::new();
    for _ in 0..rows {
        crops.extend(input.word("a row", columns..=columns, "abcdefghijklmnopqrstuvwxyz")?.chars());
    }
    Ok(Grid::new(rows, columns, crops))
}
