//! Typed Score: which number does a player's text begin with?

use kit::{Input, Parsed};

/// The characters of the text, with `_` for a space.
pub const ALPHABET: &str = "0123456789_+-.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The length of the longest text.
pub const MAX_LENGTH: usize = 200;

/// `solve` gets the text, which may be empty and may contain spaces.
/// It returns the score that the app reads from it.
pub fn run(solve: fn(&str) -> i32) {
    println!("{}", solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<String> {
    let word = input.word("a text in quotes", 2..=MAX_LENGTH + 2, &format!("\"{ALPHABET}"))?;
    match word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) if !text.contains('"') => Ok(text.replace('_', " ")),
        _ => Err(input.error("a text between two double quotes")),
    }
}
