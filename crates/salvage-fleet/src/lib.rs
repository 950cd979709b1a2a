//! Salvage Fleet: what do the ships land, and what becomes of them?

use kit::{Cell, Direction, Grid, Input, Parsed};

/// The letters of `Direction::ALL`.
const LETTERS: [&str; 4] = ["N", "E", "S", "W"];

/// A ship that has not sunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    pub cell: Cell,
    pub heading: Direction,
    pub cargo: u64,
}

/// The bay before the first turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bay {
    pub is_rock: Grid<bool>,
    /// The crates that float in each cell; 0 on a rock.
    pub crates: Grid<u64>,
    pub lighthouse: Cell,
}

/// How things stand after the last turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub landed: u64,
    /// In the order in which they were given; `None` for a ship that has sunk.
    pub ships: Vec<Option<Ship>>,
}

/// `solve` gets the bay, the ships in order, and the tide of each turn.
/// Rows and columns are counted from 0.
/// It returns the number of crates landed, and each ship as it is after the last turn.
pub fn run(solve: fn(Bay, &[Ship], &[Direction]) -> Outcome) {
    let (bay, ships, tides) = kit::read(parse);
    let Outcome { landed, ships } = solve(bay, &ships, &tides);
    kit::print_lines([landed]);
    kit::print_lines(ships.into_iter().map(|ship| match ship {
        Some(Ship { cell: (row, column), heading, cargo }) => {
            format!("{} {} {} {cargo}", row + 1, column + 1, LETTERS[heading as usize])
        }
        None => "sunk".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(Bay, Vec<Ship>, Vec<Direction>)> {
    let rows = input.number("the number of rows", 2..=30)?;
    let columns = input.number("the number of columns", 2..=30)?;
    let count = input.number("the number of ships", 1..=100)?;
    let turns = input.number("the number of turns", 1..=500)?;

    let values = input.numbers(rows * columns, "a cell", -1..=1_000_000_000i64)?;
    let is_rock = Grid::new(rows, columns, values.iter().map(|&value| value < 0).collect());
    let crates =
        Grid::new(rows, columns, values.iter().map(|&value| value.max(0) as u64).collect());
    let lighthouse = parse_cell(input, rows, columns)?;
    input.require(is_rock[lighthouse], "the lighthouse to be on a rock")?;

    let mut ships: Vec<Ship> = Vec::new();
    for _ in 0..count {
        let cell = parse_cell(input, rows, columns)?;
        input.require(!is_rock[cell], "the ship to be on water")?;
        input.require(ships.iter().all(|ship| ship.cell != cell), "a cell with no other ship")?;
        let heading = direction(input.one_of("a heading", &LETTERS)?);
        ships.push(Ship { cell, heading, cargo: 0 });
    }

    let word = input.word("the tides", turns..=turns, &LETTERS.concat())?;
    let tides = (0..turns).map(|turn| direction(&word[turn..=turn])).collect();
    Ok((Bay { is_rock, crates, lighthouse }, ships, tides))
}

fn parse_cell(input: &mut Input, rows: usize, columns: usize) -> Parsed<Cell> {
    Ok((input.number("a row", 1..=rows)? - 1, input.number("a column", 1..=columns)? - 1))
}

fn direction(letter: &str) -> Direction {
    let index = LETTERS.iter().position(|&known| known == letter);
    Direction::ALL[index.expect("the letter was checked")]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (rest, message) in [
            ("1 2", "line 4: expected the lighthouse to be on a rock, found `2`"),
            ("1 1\n1 1 N", "line 5: expected the ship to be on water, found `1`"),
            ("1 1\n2 2 N\n2 2 S", "line 6: expected a cell with no other ship, found `2`"),
        ] {
            let text = format!("2 2 2 1\n-1 0\n0 0\n{rest}");
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
