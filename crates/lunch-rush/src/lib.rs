//! Lunch Rush: which seat does each diner in a lunch hall take?

use kit::{Cell, Input, Parsed};

/// The seats of the hall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hall {
    pub rows: usize,
    pub columns: usize,
    /// The warmest seat.
    pub warmest: Cell,
}

/// Someone who comes to eat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diner {
    pub arrives: u32,
    pub leaves: u32,
    pub team: u32,
}

/// `solve` gets the hall, and the diners in the order in which they choose.
/// It returns each diner's row and column, or `None` for one who finds no seat.
pub fn run(solve: fn(Hall, &[Diner]) -> Vec<Option<Cell>>) {
    let (hall, diners) = kit::read(parse);
    kit::print_lines(solve(hall, &diners).into_iter().map(|seat| match seat {
        Some((row, column)) => format!("{row} {column}"),
        None => "none".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(Hall, Vec<Diner>)> {
    let rows = input.number("the number of rows", 1..=10)?;
    let columns = input.number("the number of columns", 1..=10)?;
    let count = input.number("the number of diners", 1..=500)?;
    let row = input.number("the row of the warmest seat", 0..=rows - 1)?;
    let column = input.number("the column of the warmest seat", 0..=columns - 1)?;
    let mut diners: Vec<Diner> = Vec::new();
    for _ in 0..count {
        let earliest = diners.last().map_or(0, |diner| diner.arrives);
        let arrives = input.number("a time of arrival", earliest..=999_999_999)?;
        let leaves = input.number("a time of leaving", arrives + 1..=1_000_000_000)?;
        let team = input.number("a team", 0..=99)?;
        diners.push(Diner { arrives, leaves, team });
    }
    Ok((Hall { rows, columns, warmest: (row, column) }, diners))
}
