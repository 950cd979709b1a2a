//! Petty Cash: what do the amounts typed on an office's claim forms come to, in pence?

use kit::{Input, Parsed};

/// The result for one entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The entry is well formed, and its value fits.
    Amount { pence: i32 },
    /// The entry is well formed, but its value does not fit.
    Overflow,
    /// The entry is not well formed.
    Unreadable,
}

/// `solve` gets the entries, each of the characters `0123456789+-.,e`.
/// It returns the result for each, in order.
pub fn run(solve: fn(&[String]) -> Vec<Reading>) {
    let readings = solve(&kit::read(parse));
    kit::print_lines(readings.iter().map(|reading| match reading {
        Reading::Amount { pence } => pence.to_string(),
        Reading::Overflow => "overflow".to_string(),
        Reading::Unreadable => "unreadable".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<Vec<String>> {
    let count = input.number("the number of entries", 1..=1_000)?;
    (0..count).map(|_| input.word("an entry", 1..=40, "0123456789+-.,e")).collect()
}
