//! Finish Clips: how many runners cross the line in each clip of film?

use kit::{Input, Parsed};

const LATEST: u32 = 1_000_000_000;

/// A short video. It shows the times from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip {
    pub first: u32,
    pub last: u32,
}

/// `solve` gets the runners' finishing times, earliest first, and the clips.
/// It returns the number of runners who finish in each clip, in the order of the clips.
pub fn run(solve: fn(&[u32], &[Clip]) -> Vec<usize>) {
    let (times, clips) = kit::read(parse);
    kit::print_lines(solve(&times, &clips));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, Vec<Clip>)> {
    let runners = input.number("the number of runners", 1..=200_000)?;
    let clips = input.number("the number of clips", 1..=100_000)?;
    let mut times = Vec::new();
    for _ in 0..runners {
        let earliest = times.last().copied().unwrap_or(0);
        times.push(input.number("a finishing time, in order", earliest..=LATEST)?);
    }
    Ok((times, (0..clips).map(|_| parse_clip(input)).collect::<Parsed<_>>()?))
}

fn parse_clip(input: &mut Input) -> Parsed<Clip> {
    let first = input.number("a clip's first time", 0..=LATEST)?;
    Ok(Clip { first, last: input.number("a clip's last time", first..=LATEST)? })
}
