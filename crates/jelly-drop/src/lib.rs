//! Jelly Drop: what does a player score, as lumps of jelly fall and pop?

use kit::{Cell, Grid, Input, Parsed};

/// How things stand at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub score: usize,
    pub board: Grid<char>,
}

/// `solve` gets the board (`.` is empty, `#` a peg, a letter jelly), the least size of a lump that
/// pops, and the row and column of each poke.
/// It returns the total score, and the board once it has settled after the last poke.
pub fn run(solve: fn(Grid<char>, usize, &[Cell]) -> Outcome) {
    let (board, pop_size, pokes) = kit::read(parse);
    let Outcome { score, board } = solve(board, pop_size, &pokes);
    kit::print_lines([score]);
    let line = |row| String::from_iter((0..board.columns()).map(|column| board[(row, column)]));
    kit::print_lines((0..board.rows()).map(line));
}

fn parse(input: &mut Input) -> Parsed<(Grid<char>, usize, Vec<Cell>)> {
    let rows = input.number("the number of rows", 1..=16)?;
    let columns = input.number("the number of columns", 1..=16)?;
    let pop_size = input.number("the size that pops", 2..=300)?;
    let count = input.number("the number of pokes", 0..=100)?;
    let mut symbols = Vec::new();
    for _ in 0..rows {
        symbols.extend(input.word("a row", columns..=columns, ".#abcde")?.chars());
    }
    let mut pokes = Vec::new();
    for _ in 0..count {
        let row = input.number("a poke's row", 0..=rows - 1)?;
        pokes.push((row, input.number("a poke's column", 0..=columns - 1)?));
    }
    Ok((Grid::new(rows, columns, symbols), pop_size, pokes))
}
