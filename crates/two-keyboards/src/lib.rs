//! Two Keyboards: can two people who type at the same time put this text on one screen?

use kit::{Input, Parsed};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// `solve` gets what each of the two people types, and the text on the screen. Any may be empty.
/// It returns whether their typing can give exactly that text.
pub fn run(solve: fn(&[u8], &[u8], &[u8]) -> bool) {
    let [first, second, screen] = kit::read(parse);
    let is_possible = solve(first.as_bytes(), second.as_bytes(), screen.as_bytes());
    println!("{}", if is_possible { "yes" } else { "no" });
}

fn parse(input: &mut Input) -> Parsed<[String; 3]> {
    let first = parse_text(input, "the first text", 200)?;
    let second = parse_text(input, "the second text", 200)?;
    let screen = parse_text(input, "the text on the screen", 400)?;
    Ok([first, second, screen])
}

fn parse_text(input: &mut Input, what: &str, longest: usize) -> Parsed<String> {
    if input.accept("-") {
        return Ok(String::new());
    }
    input.word(what, 1..=longest, LETTERS)
}
