//! Tent Rows: how many of the possible numbers of tents cannot be pitched as a block?

use kit::{Input, Parsed};

const MOST_TENTS: usize = 2_000_000;

/// A camp will have from `least` to `most` tents, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub least: usize,
    pub most: usize,
}

/// `solve` gets the forecasts.
/// It returns how many awkward numbers of tents each allows, in the same order.
pub fn run(solve: fn(&[Forecast]) -> Vec<u32>) {
    let forecasts = kit::read(parse);
    kit::print_lines(solve(&forecasts));
}

fn parse(input: &mut Input) -> Parsed<Vec<Forecast>> {
    let count = input.number("the number of forecasts", 1..=50_000)?;
    (0..count).map(|_| parse_forecast(input)).collect()
}

fn parse_forecast(input: &mut Input) -> Parsed<Forecast> {
    let least = input.number("the least number of tents", 0..=MOST_TENTS)?;
    let most = input.number("the greatest number of tents", least..=MOST_TENTS)?;
    Ok(Forecast { least, most })
}
