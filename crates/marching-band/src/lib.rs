//! Marching Band: where does a player stand in a band that fills a grid row by row?

use kit::{Grid, Input, Parsed};

const MOST_PLAYERS: usize = 200_000;
const BADGES: std::ops::RangeInclusive<u32> = 1..=1_000_000_000;

/// Where a player stands. Rows and columns count from 0, and column 0 is on the left in every row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

/// `solve` gets the badge numbers as the band stands, and the number that is called.
/// It returns the place of the lowest badge that is at least `called`, or `None` if all are lower.
/// It is called once for each number, with the same band.
pub fn run(solve: fn(&Grid<u32>, u32) -> Option<Place>) {
    let (band, calls) = kit::read(parse);
    kit::print_lines(calls.into_iter().map(|called| match solve(&band, called) {
        Some(Place { row, column }) => format!("{row} {column}"),
        None => "none".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(Grid<u32>, Vec<u32>)> {
    let rows = input.number("the number of rows", 1..=MOST_PLAYERS)?;
    let columns = input.number("the number of columns", 1..=MOST_PLAYERS / rows)?;
    let calls = input.number("the number of calls", 1..=50_000)?;

    let mut badges = Vec::new();
    let mut highest = 0;
    for row in 0..rows {
        let mut line = input.numbers(columns, "a badge", BADGES)?;
        badges.extend(&line);
        if row % 2 == 1 {
            line.reverse();
        }
        let rises = highest < line[0] && line.is_sorted_by(|a, b| a < b);
        input.require(rises, "the end of a row whose badges rise along the band's path")?;
        highest = line[columns - 1];
    }
    Ok((Grid::new(rows, columns, badges), input.numbers(calls, "a number called", BADGES)?))
}
