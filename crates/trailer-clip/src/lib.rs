//! Trailer Clip: which run of shots shows every actor often enough, in the fewest frames?

use kit::{Input, Parsed};

/// A shot, which shows one actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub actor: usize,
    pub frames: u64,
}

/// A run of shots, counted from 0, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip {
    pub first: usize,
    pub last: usize,
}

/// `solve` gets the shots in order, and the number of shots promised to each actor. It returns the
/// clip of fewest frames that keeps every promise (of several, the earliest), or `None`.
pub fn run(solve: fn(&[Shot], &[usize]) -> Option<Clip>) {
    let (shots, promised) = kit::read(parse);
    match solve(&shots, &promised) {
        Some(clip) => println!("{} {}", clip.first, clip.last),
        None => println!("none"),
    }
}

fn parse(input: &mut Input) -> Parsed<(Vec<Shot>, Vec<usize>)> {
    let count = input.number("the number of shots", 1..=100_000)?;
    let actors = input.number("the number of actors", 1..=100_000)?;
    let promised = input.numbers(actors, "a promise", 0..=100_000usize)?;
    let total: u64 = promised.iter().map(|&shots| shots as u64).sum();
    input.require((1..=100_000).contains(&total), "promises of 1 to 100000 shots in all")?;
    let shots = (0..count).map(|_| parse_shot(input, actors)).collect::<Parsed<_>>()?;
    Ok((shots, promised))
}

fn parse_shot(input: &mut Input, actors: usize) -> Parsed<Shot> {
    let actor = input.number("an actor", 0..=actors - 1)?;
    let frames = input.number("a number of frames", 1..=1_000_000_000)?;
    Ok(Shot { actor, frames })
}
