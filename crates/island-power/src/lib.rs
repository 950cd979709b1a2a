//! Island Power: what is the cheapest way to give every island power?

use std::ops::RangeInclusive;

use kit::{Input, Parsed};

const PRICES: RangeInclusive<u64> = 1..=10_000_000;

/// A cable for sale, between islands `a` and `b`. Islands are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cable {
    pub a: usize,
    pub b: usize,
    pub price: u64,
}

/// `solve` gets the price of a turbine on each island, and the cables for sale.
/// It returns the least total price that gives every island power.
pub fn run(solve: fn(&[u64], &[Cable]) -> u64) {
    kit::with_large_stack(|| {
        let (turbines, cables) = kit::read(parse);
        kit::print_lines([solve(&turbines, &cables)]);
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<u64>, Vec<Cable>)> {
    let islands = input.number("the number of islands", 1..=150_000)?;
    let count = input.number("the number of cables", 0..=200_000)?;
    let turbines = input.numbers(islands, "a turbine's price", PRICES)?;
    let cables = (0..count).map(|_| parse_cable(input, islands)).collect::<Parsed<_>>()?;
    Ok((turbines, cables))
}

fn parse_cable(input: &mut Input, islands: usize) -> Parsed<Cable> {
    let a = input.number("an island", 1..=islands)? - 1;
    let b = input.number("an island", 1..=islands)? - 1;
    input.require(a != b, "a different island")?;
    Ok(Cable { a, b, price: input.number("a cable's price", PRICES)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("2 1\n5 5\n2 2 1", "line 3: expected a different island, found `2`"),
            ("2 1\n5 5\n1 3 1", "line 3: expected an island (1 to 2), found `3`"),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
