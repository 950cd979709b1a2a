//! Syrup Spill: which doors of a warehouse should be shut against a leak?

use kit::{Grid, Input, Parsed};

/// The most doors that a warehouse has.
pub const MOST_DOORS: usize = 14;

/// What a cell of the warehouse holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Sack,
    Door,
    Leak,
}

/// The best that can be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub spoilt: usize,
    pub doors_shut: usize,
}

/// `solve` gets the warehouse, the most doors that may be shut, and the minutes of spreading.
/// It returns the fewest sacks spoilt, and the fewest doors that must be shut for that.
pub fn run(solve: fn(&Grid<Tile>, usize, usize) -> Damage) {
    kit::with_large_stack(|| {
        let (warehouse, most_shut, minutes) = kit::read(parse);
        let Damage { spoilt, doors_shut } = solve(&warehouse, most_shut, minutes);
        kit::print_lines([format!("{spoilt} {doors_shut}")]);
    });
}

fn parse(input: &mut Input) -> Parsed<(Grid<Tile>, usize, usize)> {
    let rows = input.number("the number of rows", 1..=12)?;
    let columns = input.number("the number of columns", 1..=12)?;
    let most_shut = input.number("the most doors to shut", 0..=4)?;
    let minutes = input.number("the number of minutes", 0..=150)?;
    let mut tiles = Vec::new();
    for _ in 0..rows {
        let row = input.word("a row", columns..=columns, "#.SDL")?;
        tiles.extend(row.chars().map(|symbol| match symbol {
            '#' => Tile::Wall,
            '.' => Tile::Floor,
            'S' => Tile::Sack,
            'D' => Tile::Door,
            _ => Tile::Leak,
        }));
        let doors = tiles.iter().filter(|&&tile| tile == Tile::Door).count();
        input.require(doors <= MOST_DOORS, "at most 14 doors")?;
    }
    input.require(tiles.contains(&Tile::Leak), "a leak somewhere in the warehouse")?;
    Ok((Grid::new(rows, columns, tiles), most_shut, minutes))
}
