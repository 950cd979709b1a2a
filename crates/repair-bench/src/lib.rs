//! Repair Bench: what is the least that a workshop can lose while its machines are repaired?

use kit::{Input, Parsed};

/// A broken machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Machine {
    /// How long its repair takes.
    pub minutes: u64,
    /// What it costs for each minute until its repair is finished.
    pub loss: u64,
}

/// `solve` gets the machines, in no particular order.
/// It returns the least total cost of repairing them all.
pub fn run(solve: fn(Vec<Machine>) -> u64) {
    kit::with_large_stack(|| println!("{}", solve(kit::read(parse))));
}

fn parse(input: &mut Input) -> Parsed<Vec<Machine>> {
    let count = input.number("the number of machines", 1..=200_000)?;
    (0..count).map(|_| parse_machine(input)).collect()
}

fn parse_machine(input: &mut Input) -> Parsed<Machine> {
    let minutes = input.number("the minutes of a repair", 1..=600)?;
    let loss = input.number("a loss", 1..=500)?;
    Ok(Machine { minutes, loss })
}
