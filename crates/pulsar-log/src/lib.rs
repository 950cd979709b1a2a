//! Pulsar Log: the first pulses to arrive from many steady sources.

use kit::{Input, Parsed};

/// A source of pulses, at `first` and then after every `period`, for ever.
#[derive(Clone, Copy, Debug)]
pub struct Pulsar {
    pub first: u64,
    pub period: u64,
}

/// One entry of the log, which is in order of time, and then of pulsar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pulse {
    pub time: u64,
    /// An index into the pulsars, counted from 0.
    pub pulsar: usize,
}

/// `solve` gets the pulsars and a number of entries. It returns that many from the log's start.
pub fn run(solve: fn(&[Pulsar], usize) -> Vec<Pulse>) {
    let (pulsars, entries) = kit::read(parse);
    let log = solve(&pulsars, entries);
    kit::print_lines(log.iter().map(|pulse| format!("{} {}", pulse.time, pulse.pulsar + 1)));
}

fn parse(input: &mut Input) -> Parsed<(Vec<Pulsar>, usize)> {
    let count = input.number("the number of pulsars", 1..=200_000)?;
    let entries = input.number("the number of entries", 1..=200_000)?;
    let pulsars = (0..count).map(|_| parse_pulsar(input)).collect::<Parsed<_>>()?;
    Ok((pulsars, entries))
}

fn parse_pulsar(input: &mut Input) -> Parsed<Pulsar> {
    let first = input.number("the time of a first pulse", 0..=1_000_000_000)?;
    let period = input.number("a period", 1..=1_000_000_000)?;
    Ok(Pulsar { first, period })
}
