//! Letter Blocks: in how many ways can a word be traced on a tray of toy blocks?

use kit::{Grid, Input, Parsed};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// `solve` gets the tray, with `?` for a blank block, and the word.
/// It returns the number of trails that spell the word.
pub fn run(solve: fn(&Grid<char>, &str) -> usize) {
    kit::with_large_stack(|| {
        let (tray, word) = kit::read(parse);
        kit::print_lines([solve(&tray, &word)]);
    });
}

fn parse(input: &mut Input) -> Parsed<(Grid<char>, String)> {
    let rows = input.number("the number of rows", 1..=20)?;
    let columns = input.number("the number of columns", 1..=20 / rows)?;
    let mut blocks = Vec::new();
    for _ in 0..rows {
        blocks.extend(input.word("a row", columns..=columns, &format!("{LETTERS}?"))?.chars());
    }
    let word = input.word("the word", 1..=20, LETTERS)?;
    Ok((Grid::new(rows, columns, blocks), word))
}
