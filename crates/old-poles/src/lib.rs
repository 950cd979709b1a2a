//! Old Poles: what is the least total fee for removing the poles of a wire?

use kit::{Input, Parsed};

/// A pole between the two offices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pole {
    /// Its distance from the west office.
    pub position: u64,
    /// The fee for removing it, for each unit of the span that this leaves.
    pub rate: u64,
}

/// `solve` gets the distance between the offices, and the poles from west to east.
/// It returns the least total fee for removing all the poles.
pub fn run(solve: fn(u64, &[Pole]) -> u64) {
    kit::with_large_stack(|| {
        let (length, poles) = kit::read(parse);
        println!("{}", solve(length, &poles));
    });
}

fn parse(input: &mut Input) -> Parsed<(u64, Vec<Pole>)> {
    let count = input.number("the number of poles", 1..=150)?;
    let length: u64 = input.number("the length of the line", count + 1..=1_000_000)?;
    let mut poles = Vec::new();
    let mut position = 0;
    for _ in 0..count {
        let previous = position;
        position = input.number("a pole's position", 1..=length - 1)?;
        input.require(position > previous, "a position east of the pole before")?;
        poles.push(Pole { position, rate: input.number("a pole's rate", 0..=1_000_000)? });
    }
    Ok((length, poles))
}
