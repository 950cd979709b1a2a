//! Footlight Colours: in how many ways can a row of lights be set, with no neighbours alike?

use kit::{Input, Parsed};

/// One line of the input.
struct Stage {
    footlights: u64,
    colours: u64,
    divisor: u64,
}

/// `solve` gets the number of footlights, the number of colours and the divisor of one stage.
/// It returns the number of ways to set the row, modulo the divisor.
pub fn run(solve: fn(u64, u64, u64) -> u64) {
    let stages = kit::read(parse);
    let answers = stages.iter().map(|stage| solve(stage.footlights, stage.colours, stage.divisor));
    kit::print_lines(answers);
}

fn parse(input: &mut Input) -> Parsed<Vec<Stage>> {
    let count = input.number("the number of stages", 1..=10_000)?;
    (0..count).map(|_| parse_stage(input)).collect()
}

fn parse_stage(input: &mut Input) -> Parsed<Stage> {
    let footlights = input.number("the number of footlights", 1..=1_000_000_000_000_000)?;
    let colours = input.number("the number of colours", 1..=1_000_000_000)?;
    let divisor = input.number("the divisor", 1..=1_000_000_000)?;
    Ok(Stage { footlights, colours, divisor })
}
