//! Fixed Ropes: which stretches of a route do the ropes cover without a break?

use kit::{Input, Parsed};

const TOP: u32 = 1_000_000_000;

/// A part of the route, with both ends included: a rope, or a stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub low: u32,
    pub high: u32,
}

/// `solve` gets the ropes, in no particular order.
/// It returns the stretches, from the lowest to the highest.
pub fn run(solve: fn(Vec<Span>) -> Vec<Span>) {
    let stretches = solve(kit::read(parse));
    println!("{}", stretches.len());
    kit::print_lines(stretches.iter().map(|stretch| kit::spaced([stretch.low, stretch.high])));
}

fn parse(input: &mut Input) -> Parsed<Vec<Span>> {
    let count = input.number("the number of ropes", 1..=200_000)?;
    (0..count).map(|_| parse_rope(input)).collect()
}

fn parse_rope(input: &mut Input) -> Parsed<Span> {
    let low = input.number("a low mark", 0..=TOP - 1)?;
    let high = input.number("a high mark", low + 1..=TOP)?;
    Ok(Span { low, high })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("1\n5 5", "line 2: expected a high mark (6 to 1000000000), found `5`"),
            ("1\n5 4", "line 2: expected a high mark (6 to 1000000000), found `4`"),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
