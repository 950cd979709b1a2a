//! Footage Links: to which place does a link lead, written as a tidy path?

use kit::{Input, Parsed};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz0123456789_./";

/// `solve` gets the path of the project's folder, which starts with a slash, and the link.
/// It returns the tidy path of the place to which the link leads.
pub fn run(solve: fn(&str, &str) -> String) {
    let (folder, link) = kit::read(parse);
    println!("{}", solve(&folder, &link));
}

fn parse(input: &mut Input) -> Parsed<(String, String)> {
    let folder = input.word("the folder's path", 1..=10_000, ALPHABET)?;
    input.require(folder.starts_with('/'), "a path that starts with a slash")?;
    let link = input.word("the link", 1..=10_000, ALPHABET)?;
    Ok((folder, link))
}
