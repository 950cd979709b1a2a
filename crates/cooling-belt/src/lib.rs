//! Cooling Belt: how hot is each tray of glass after some minutes?

use kit::{Grid, Input, Parsed};

/// The border of the rows `top` to `bottom` and the columns `left` to `right`, all included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Belt {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
    /// Places a minute: clockwise if positive, anticlockwise if negative.
    pub speed: i32,
}

/// `solve` gets the heat of the tray in each cell, the belt and the number of minutes.
/// It returns the heat in each cell after the last minute.
pub fn run(solve: fn(Grid<i32>, Belt, usize) -> Grid<i32>) {
    let (heat, belt, minutes) = kit::read(parse);
    let heat = solve(heat, belt, minutes);
    let line = |row| kit::spaced((0..heat.columns()).map(|column| heat[(row, column)]));
    kit::print_lines((0..heat.rows()).map(line));
}

fn parse(input: &mut Input) -> Parsed<(Grid<i32>, Belt, usize)> {
    let rows = input.number("the number of rows", 2..=20)?;
    let columns = input.number("the number of columns", 2..=20)?;
    let minutes = input.number("the number of minutes", 1..=300)?;
    let top = input.number("the belt's top row", 0..=rows - 2)?;
    let left = input.number("the belt's left column", 0..=columns - 2)?;
    let bottom = input.number("the belt's bottom row", top + 1..=rows - 1)?;
    let right = input.number("the belt's right column", left + 1..=columns - 1)?;
    let speed = input.number("the belt's speed", -1_000_000_000..=1_000_000_000)?;
    let heat = input.numbers(rows * columns, "a tray's heat", 0..=1_000_000_000)?;
    Ok((Grid::new(rows, columns, heat), Belt { top, left, bottom, right, speed }, minutes))
}
