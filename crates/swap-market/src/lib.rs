//! Swap Market: what is one thing worth, in units of another?

use std::collections::HashMap;

use kit::{Input, Parsed};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const GREATEST_VALUE: f64 = 10_000.0;
/// Room for rounding, in the checks of the input.
const SLACK: f64 = 1e-9;

/// One `item` is worth `value` times as much as one `unit`.
#[derive(Clone, Debug, PartialEq)]
pub struct Rate {
    pub item: String,
    pub unit: String,
    pub value: f64,
}

/// One `item` is worth how many times as much as one `unit`?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub item: String,
    pub unit: String,
}

/// `solve` gets the known rates, and the questions.
/// It returns the answer to each question in order, with `None` where the rates do not tell.
pub fn run(solve: fn(&[Rate], &[Question]) -> Vec<Option<f64>>) {
    let (rates, questions) = kit::read(parse);
    kit::print_lines(solve(&rates, &questions).into_iter().map(|answer| match answer {
        Some(value) => format!("{value:.9}"),
        None => "none".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(Vec<Rate>, Vec<Question>)> {
    let rate_count = input.number("the number of rates", 0..=200)?;
    let question_count = input.number("the number of questions", 1..=200)?;
    let (mut rates, mut known) = (Vec::new(), Known::new());
    for _ in 0..rate_count {
        let Question { item, unit } = parse_names(input)?;
        input.require(item != unit, "a different name")?;
        let value = input.number("a value", 0.0001..=GREATEST_VALUE)?;
        let rate = Rate { item, unit, value };
        check_promises(input, &mut known, &rate)?;
        rates.push(rate);
    }
    let questions = (0..question_count).map(|_| parse_names(input)).collect::<Parsed<_>>()?;
    Ok((rates, questions))
}

fn parse_names(input: &mut Input) -> Parsed<Question> {
    let item = input.word("a name", 1..=12, LETTERS)?;
    let unit = input.word("a name", 1..=12, LETTERS)?;
    Ok(Question { item, unit })
}

type Known = HashMap<String, (usize, f64)>;

/// Refuses a rate that disagrees with the earlier ones, or that allows too great an answer.
fn check_promises(input: &Input, known: &mut Known, rate: &Rate) -> Parsed<()> {
    let [(old, item), (new, unit)] = [&rate.item, &rate.unit].map(|name| {
        let alone = (known.len(), 1.0);
        *known.entry(name.clone()).or_insert(alone)
    });
    let factor = rate.value * unit / item;
    if old == new {
        return input.require((factor - 1.0).abs() <= SLACK, "a value that fits the earlier rates");
    }
    let (mut least, mut most) = (unit, unit);
    for entry in known.values_mut() {
        if entry.0 == old {
            *entry = (new, entry.1 * factor);
        }
        if entry.0 == new {
            (least, most) = (least.min(entry.1), most.max(entry.1));
        }
    }
    let is_in_range = most / least <= GREATEST_VALUE * (1.0 + SLACK);
    input.require(is_in_range, "a value that makes nothing worth over 10000 of another thing")
}
