//! News Column: how does a newspaper print words in lines of one width?

use kit::{Input, Parsed};

/// The characters of a word.
pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.,";

/// `solve` gets the words in order, and the width of the column.
/// It returns the lines, each of exactly `width` characters.
pub fn run(solve: fn(&[String], usize) -> Vec<String>) {
    let (words, width) = kit::read(parse);
    kit::print_lines(solve(&words, width).iter().map(|line| format!("|{line}|")));
}

fn parse(input: &mut Input) -> Parsed<(Vec<String>, usize)> {
    let count = input.number("the number of words", 1..=500)?;
    let width = input.number("the width", 1..=80)?;
    let words = (0..count).map(|_| input.word("a word", 1..=width, ALPHABET));
    Ok((words.collect::<Parsed<_>>()?, width))
}
