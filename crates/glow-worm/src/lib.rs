//! Glow Worm: where does the worm of an arcade game end up?

use kit::{Cell, Grid, Input, Parsed};

/// What a cell of the screen shows at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Empty,
    Wall,
    Berry,
}

/// How things stand after the last press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub bumps: usize,
    pub length: usize,
    pub head: Cell,
    pub tail: Cell,
}

/// `solve` gets the screen, and the presses as the letters `F`, `L`, `R` and `S`.
/// It returns the number of bumps, and the worm's length, head and tail at the end.
pub fn run(solve: fn(Grid<Tile>, &str) -> Outcome) {
    let (screen, presses) = kit::read(parse);
    let Outcome { bumps, length, head, tail } = solve(screen, &presses);
    kit::print_lines([(bumps, length), head, tail].map(|(a, b)| format!("{a} {b}")));
}

fn parse(input: &mut Input) -> Parsed<(Grid<Tile>, String)> {
    let rows = input.number("the number of rows", 1..=400)?;
    let columns = input.number("the number of columns", 2..=400)?;
    let count = input.number("the number of presses", 1..=300_000)?;
    let mut tiles = Vec::new();
    for index in 0..rows {
        let row = input.word("a row", columns..=columns, ".#*")?;
        input.require(index > 0 || row.starts_with(".."), "two empty cells under the worm")?;
        tiles.extend(row.chars().map(|symbol| match symbol {
            '.' => Tile::Empty,
            '#' => Tile::Wall,
            _ => Tile::Berry,
        }));
    }
    let presses = input.word("the presses", count..=count, "FLRS")?;
    Ok((Grid::new(rows, columns, tiles), presses))
}
