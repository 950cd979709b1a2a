//! Clay Lexicon: which order of the letters fits a sorted word list?

use kit::{Input, Parsed};

/// An order of the letters that fits the lexicon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// Each letter in use, once. Of the orders that fit, the first in our usual dictionary order.
    pub letters: String,
    /// Whether no other order fits.
    pub is_unique: bool,
}

/// `solve` gets the words, in the lexicon's order.
/// It returns the first alphabet that fits, or `None` if none does.
pub fn run(solve: fn(&[String]) -> Option<Alphabet>) {
    kit::with_large_stack(|| match solve(&kit::read(parse)) {
        Some(Alphabet { letters, is_unique: true }) => println!("{letters} unique"),
        Some(Alphabet { letters, is_unique: false }) => println!("{letters} several"),
        None => println!("impossible"),
    });
}

fn parse(input: &mut Input) -> Parsed<Vec<String>> {
    let count = input.number("the number of words", 1..=20_000)?;
    (0..count).map(|_| input.word("a word", 1..=20, "abcdefghijklmnopqrstuvwxyz")).collect()
}
