//! Shop Sign: can the letters of the old sign be moved to spell the new one?

use kit::{Input, Parsed};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// `solve` gets the text of the old sign and the text of the new one.
/// It returns whether the old letters spell the new text, with none missing and none left over.
pub fn run(solve: fn(&str, &str) -> bool) {
    let (old_sign, new_sign) = kit::read(parse);
    println!("{}", if solve(&old_sign, &new_sign) { "yes" } else { "no" });
}

fn parse(input: &mut Input) -> Parsed<(String, String)> {
    let old_sign = input.word("the old sign", 1..=200_000, LETTERS)?;
    let new_sign = input.word("the new sign", 1..=200_000, LETTERS)?;
    Ok((old_sign, new_sign))
}
