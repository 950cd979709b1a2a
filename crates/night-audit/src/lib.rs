//! Night Audit: what does an old calculator give for a formula?

use kit::{Input, Parsed};

/// `solve` gets the formula, of digits, operators and brackets. It returns the value, or `None`
/// if any step divides by zero or has a result outside -9,999,999 to 9,999,999.
pub fn run(solve: fn(&str) -> Option<i64>) {
    kit::with_large_stack(|| match solve(&kit::read(parse)) {
        Some(value) => println!("{value}"),
        None => println!("error"),
    });
}

fn parse(input: &mut Input) -> Parsed<String> {
    let formula = input.word("a formula", 1..=200_000, "0123456789+-*/()")?;
    input.require(is_well_formed(formula.as_bytes()), "a well-formed formula")?;
    Ok(formula)
}

fn is_well_formed(formula: &[u8]) -> bool {
    let mut depth = 0;
    let mut wants_operand = true;
    for token in formula.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match (wants_operand, token) {
            (true, b"-") => {}
            (true, b"(") => depth += 1,
            (true, b"0" | [b'1'..=b'9', ..]) if token.len() <= 7 => wants_operand = false,
            (false, b")") if depth > 0 => depth -= 1,
            (false, b"+" | b"-" | b"*" | b"/") => wants_operand = true,
            _ => return false,
        }
    }
    depth == 0 && !wants_operand
}
