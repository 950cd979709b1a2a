//! Ward Doses: how soon can one nurse give every dose?

use kit::{Input, Parsed};

/// The most doses of all the patients together.
const MOST_DOSES: u32 = 150_000;

/// A patient on the ward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patient {
    /// The earliest time at which the first dose may start.
    pub arrival: u64,
    /// How many doses the patient needs, which is at least 1.
    pub doses: u32,
}

/// `solve` gets the patients, in no particular order, and the least minutes of rest between the
/// end of a patient's dose and the start of their next. A dose takes one minute.
/// It returns the earliest time at which all the doses can be finished.
pub fn run(solve: fn(&[Patient], u64) -> u64) {
    kit::with_large_stack(|| {
        let (patients, rest) = kit::read(parse);
        println!("{}", solve(&patients, rest));
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<Patient>, u64)> {
    let count = input.number("the number of patients", 1..=50_000)?;
    let rest = input.number("the minutes of rest", 0..=1_000_000_000)?;
    let mut patients = Vec::new();
    let mut all_doses = 0;
    for _ in 0..count {
        let arrival = input.number("a time of arrival", 0..=1_000_000_000)?;
        let doses = input.number("a number of doses", 1..=MOST_DOSES)?;
        all_doses += doses;
        input.require(all_doses <= MOST_DOSES, "at most 150000 doses in all")?;
        patients.push(Patient { arrival, doses });
    }
    Ok((patients, rest))
}
