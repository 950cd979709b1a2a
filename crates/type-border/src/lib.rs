//! Type Border: can a line of ornaments be made symmetrical by taking one out?

use kit::{Input, Parsed};

/// `solve` gets the line, of the letters a to z. It returns the line itself if that is symmetrical,
/// or else the alphabetically first symmetrical line that one removal gives, or else `None`.
pub fn run(solve: fn(&str) -> Option<String>) {
    let line = kit::read(parse);
    println!("{}", solve(&line).as_deref().unwrap_or("NONE"));
}

fn parse(input: &mut Input) -> Parsed<String> {
    input.word("the line", 1..=300_000, "abcdefghijklmnopqrstuvwxyz")
}
