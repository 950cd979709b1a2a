//! Wallpaper Ink: how much ink is on each piece of a sheet with a repeating pattern?

use kit::{Grid, Input, Parsed};

const SHEET: usize = 100_000;

/// A piece of the sheet: rows `top` to `bottom` and columns `left` to `right`, counted from 0 and
/// with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

/// `solve` gets the ink in each cell of the block, and the pieces.
/// It returns the total ink on each piece, in order.
pub fn run(solve: fn(&Grid<u64>, &[Piece]) -> Vec<u64>) {
    let (block, pieces) = kit::read(parse);
    kit::print_lines(solve(&block, &pieces));
}

fn parse(input: &mut Input) -> Parsed<(Grid<u64>, Vec<Piece>)> {
    let rows = input.number("the number of rows", 1..=500)?;
    let columns = input.number("the number of columns", 1..=500)?;
    let count = input.number("the number of pieces", 1..=40_000)?;
    let ink = input.numbers(rows * columns, "a cell's ink", 0..=9)?;
    let pieces = (0..count).map(|_| parse_piece(input)).collect::<Parsed<_>>()?;
    Ok((Grid::new(rows, columns, ink), pieces))
}

fn parse_piece(input: &mut Input) -> Parsed<Piece> {
    let top = input.number("the top row", 0..=SHEET - 1)?;
    let left = input.number("the left column", 0..=SHEET - 1)?;
    let bottom = input.number("the bottom row", top..=SHEET - 1)?;
    let right = input.number("the right column", left..=SHEET - 1)?;
    Ok(Piece { top, left, bottom, right })
}
