//! Golf Cut: what is the highest score that goes to the next round, after a shift?

use kit::{Input, Parsed};

type Scores = [i32];

const MOST_PLAYERS: usize = 50_000;
const FURTHEST: i32 = 1_000_000_000;

/// A plan: add `shift` to every afternoon score, and `places` players go to the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub places: usize,
    pub shift: i32,
}

/// `solve` gets the morning's and the afternoon's scores, each lowest first, and the plans.
/// It returns, for each plan, the highest score among the `places` lowest, after the shift.
pub fn run(solve: fn(&Scores, &Scores, &[Plan]) -> Vec<i32>) {
    let (morning, afternoon, plans) = kit::read(parse);
    kit::print_lines(solve(&morning, &afternoon, &plans));
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, Vec<i32>, Vec<Plan>)> {
    let early = input.number("the number of morning players", 0..=MOST_PLAYERS)?;
    let late = input.number("the number of afternoon players", 0..=MOST_PLAYERS)?;
    input.require(early + late > 0, "at least one player in all")?;
    let count = input.number("the number of plans", 1..=50_000)?;
    let (morning, afternoon) = (parse_scores(input, early)?, parse_scores(input, late)?);
    let mut plans = Vec::new();
    for _ in 0..count {
        let places = input.number("the number of places", 1..=early + late)?;
        plans.push(Plan { places, shift: input.number("a shift", -FURTHEST..=FURTHEST)? });
    }
    Ok((morning, afternoon, plans))
}

fn parse_scores(input: &mut Input, count: usize) -> Parsed<Vec<i32>> {
    let mut scores = Vec::new();
    for _ in 0..count {
        let least = scores.last().copied().unwrap_or(-FURTHEST);
        scores.push(input.number("a score, in order", least..=FURTHEST)?);
    }
    Ok(scores)
}
