//! Key Ledger: which increasing lists of numbers might a string of digits be?

use kit::{Input, Parsed};

/// `solve` gets the digits, and the greatest number that a key may have.
/// It returns every reading, in order of the first number, then of the second, and so on.
pub fn run(solve: fn(&str, u32) -> Vec<Vec<u32>>) {
    kit::with_large_stack(|| {
        let (digits, greatest) = kit::read(parse);
        let readings = solve(&digits, greatest);
        kit::print_lines([readings.len()]);
        kit::print_lines(readings.into_iter().map(kit::spaced));
    });
}

fn parse(input: &mut Input) -> Parsed<(String, u32)> {
    let digits = input.word("the digits", 1..=40, "0123456789")?;
    let greatest = input.number("the greatest number of a key", 0..=999_999_999)?;
    Ok((digits, greatest))
}
