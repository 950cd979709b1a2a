//! Sideways Photo: how does a square photo look after a quarter turn clockwise?

use kit::{Grid, Input, Parsed};

/// `solve` gets the brightness of each pixel of a square photo, with row 0 at the top.
/// It changes the grid in place, so that the photo is turned by 90 degrees clockwise.
pub fn run(solve: fn(&mut Grid<u32>)) {
    let mut photo = kit::read(parse);
    solve(&mut photo);
    let line = |row| kit::spaced((0..photo.columns()).map(|column| photo[(row, column)]));
    kit::print_lines((0..photo.rows()).map(line));
}

fn parse(input: &mut Input) -> Parsed<Grid<u32>> {
    let size = input.number("the number of rows", 1..=150)?;
    let pixels = input.numbers(size * size, "a pixel's brightness", 0..=255)?;
    Ok(Grid::new(size, size, pixels))
}
