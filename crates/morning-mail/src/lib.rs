//! Morning Mail: how soon can the ferries bring each island its mail?

use kit::{Input, Parsed};

/// A one-way ferry route. Islands are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub from: usize,
    pub to: usize,
    /// A ferry leaves at every multiple of this, 0 included.
    pub period: u64,
    /// The minutes from leaving to arriving.
    pub crossing: u64,
}

/// `solve` gets the number of islands and the routes.
/// Islands are counted from 0, and the mail starts on island 0.
/// It returns each island's earliest minute, or `None` for one whose mail never arrives.
pub fn run(solve: fn(usize, &[Route]) -> Vec<Option<u64>>) {
    let (islands, routes) = kit::read(parse);
    let minutes = solve(islands, &routes);
    kit::print_lines(minutes.into_iter().map(|minute| minute.map_or(-1, i128::from)));
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Route>)> {
    let islands = input.number("the number of islands", 1..=150_000)?;
    let count = input.number("the number of routes", 0..=200_000)?;
    let routes = (0..count).map(|_| parse_route(input, islands)).collect::<Parsed<_>>()?;
    Ok((islands, routes))
}

fn parse_route(input: &mut Input, islands: usize) -> Parsed<Route> {
    let from = input.number("an island", 1..=islands)? - 1;
    let to = input.number("an island", 1..=islands)? - 1;
    input.require(from != to, "a different island")?;
    let period = input.number("the period", 1..=1000)?;
    let crossing = input.number("the crossing time", 1..=1_000_000_000)?;
    Ok(Route { from, to, period, crossing })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("2 1\n2 2 1 1", "line 2: expected a different island, found `2`"),
            ("2 1\n1 3 1 1", "line 2: expected an island (1 to 2), found `3`"),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
