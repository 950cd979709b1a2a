//! Shop Number: which words can stand for a telephone number?

use kit::{Input, Parsed};

/// `solve` gets the digits, each from 2 to 9. It returns every word that they can spell, in any
/// order, or an empty list if there are no digits.
pub fn run(solve: fn(&str) -> Vec<String>) {
    let mut words = solve(&kit::read(parse));
    words.sort_unstable();
    println!("{}", kit::written(&words));
}

fn parse(input: &mut Input) -> Parsed<String> {
    match input.number("the number of digits", 0..=7)? {
        0 => Ok(String::new()),
        count => input.word("the digits", count..=count, "23456789"),
    }
}
