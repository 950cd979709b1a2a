//! Overtime Sheet: how long was each person in the office outside its hours?

use std::collections::BTreeMap;

use kit::{Input, Parsed};

/// One person's name and total overtime.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overtime {
    pub name: String,
    pub minutes: u32,
}

/// `solve` gets the records, such as `08:05 ada in`, in no particular order, and then the times of
/// opening and closing, such as `09:00`. It returns everyone's overtime, from the most to the
/// least, with ties in alphabetical order.
pub fn run(solve: fn(&[String], &str, &str) -> Vec<Overtime>) {
    let (records, opening, closing) = kit::read(parse);
    let sheet = solve(&records, &opening, &closing);
    kit::print_lines(sheet.iter().map(|line| format!("{} {}", line.name, line.minutes)));
}

fn parse(input: &mut Input) -> Parsed<(Vec<String>, String, String)> {
    let count = input.number("the number of records", 1..=5_000)?;
    let opening = parse_time(input)?;
    let closing = parse_time(input)?;
    input.require(opening < closing, "a time after the opening")?;

    let mut records = Vec::new();
    let mut ways: BTreeMap<String, BTreeMap<String, &str>> = BTreeMap::new();
    for _ in 0..count {
        let time = parse_time(input)?;
        let name = input.word("a name", 1..=10, "abcdefghijklmnopqrstuvwxyz")?;
        let way = input.one_of("a direction", &["in", "out"])?;
        records.push(format!("{time} {name} {way}"));
        let is_new = ways.entry(name).or_default().insert(time, way).is_none();
        input.require(is_new, "at most one record for a person at each time")?;
    }
    for (name, ways) in &ways {
        let take_turns = ways.values().zip(ways.values().skip(1)).all(|(one, next)| one != next);
        input.require(take_turns, &format!("records in which {name} goes in and out by turns"))?;
    }
    Ok((records, opening, closing))
}

fn parse_time(input: &mut Input) -> Parsed<String> {
    let time = input.word("a time", 5..=5, "0123456789:")?;
    let (hours, minutes) = (&time[..2], &time[3..]);
    let has_form = &time[2..3] == ":" && time.matches(':').count() == 1;
    input.require(has_form && hours < "24" && minutes < "60", "a time from 00:00 to 23:59")?;
    Ok(time)
}
