//! Old Calculator: what is the value of a formula whose operators come after their operands?

mod promise;

use kit::{Input, Parsed};

/// `solve` gets the tokens of a formula, each an integer or one of `+`, `-`, `*` and `/`.
/// It returns the value of the formula.
pub fn run(solve: fn(&[String]) -> i32) {
    kit::with_large_stack(|| println!("{}", solve(&kit::read(parse))));
}

fn parse(input: &mut Input) -> Parsed<Vec<String>> {
    let count = input.number("the number of tokens", 1..=199_999)?;
    let tokens = (0..count).map(|_| parse_token(input)).collect::<Parsed<Vec<_>>>()?;
    let expected = "one whole formula, with every value in 32 bits and no division by zero";
    input.require(promise::is_legal(&tokens), expected)?;
    Ok(tokens)
}

fn parse_token(input: &mut Input) -> Parsed<String> {
    let token = input.word("a token", 1..=11, "0123456789+-*/")?;
    let is_operator = matches!(token.as_str(), "+" | "-" | "*" | "/");
    let is_integer = token.parse().is_ok_and(|number: i32| number.to_string() == token);
    input
        .require(is_operator || is_integer, "an operator, or a 32-bit integer in its usual form")?;
    Ok(token)
}
