//! Pin Plate: how should a flat key be laid on a lock to seat the most pins?

use kit::{Grid, Input, Parsed};

/// A way to lay the key, and how well it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    pub seated: usize,
    /// Quarter turns clockwise, from 0 to 3.
    pub turns: usize,
    /// The lock's row under the top row of the turned key. It may be negative.
    pub row: i32,
    /// The lock's column under the left column of the turned key. It may be negative.
    pub column: i32,
}

/// `solve` gets the depths of the lock's holes and the lengths of the key's pins, with 0 for none.
/// It returns the best placement, or `None` if no valid placement has a seated pin.
pub fn run(solve: fn(&Grid<u32>, &Grid<u32>) -> Option<Fit>) {
    let (lock, key) = kit::read(|input| Ok((parse_plate(input, 20)?, parse_plate(input, 12)?)));
    kit::print_lines([match solve(&lock, &key) {
        Some(Fit { seated, turns, row, column }) => format!("{seated} {turns} {row} {column}"),
        None => "none".to_string(),
    }]);
}

fn parse_plate(input: &mut Input, longest_side: usize) -> Parsed<Grid<u32>> {
    let rows = input.number("the number of rows", 1..=longest_side)?;
    let columns = input.number("the number of columns", 1..=longest_side)?;
    let values = input.numbers(rows * columns, "a depth or length", 0..=9)?;
    Ok(Grid::new(rows, columns, values))
}
