//! Ibex Pens: how few animals must move, so that no two rivals share a pen?

use kit::{Input, Parsed};

/// Two different animals that must not share a pen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rivals {
    pub a: usize,
    pub b: usize,
}

/// `solve` gets the number of animals, which are counted from 0, and the pairs of rivals.
/// It returns the fewest to move to the new pen, or `None` if two pens cannot separate the rivals.
pub fn run(solve: fn(usize, &[Rivals]) -> Option<usize>) {
    let (animals, rivals) = kit::read(parse);
    match solve(animals, &rivals) {
        Some(moved) => println!("{moved}"),
        None => println!("impossible"),
    }
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Rivals>)> {
    let animals = input.number("the number of animals", 1..=60_000)?;
    let count = input.number("the number of pairs", 0..=80_000)?;
    let rivals = (0..count).map(|_| parse_rivals(input, animals)).collect::<Parsed<_>>()?;
    Ok((animals, rivals))
}

fn parse_rivals(input: &mut Input, animals: usize) -> Parsed<Rivals> {
    let a = input.number("an animal", 0..=animals - 1)?;
    let b = input.number("an animal", 0..=animals - 1)?;
    input.require(a != b, "a different animal")?;
    Ok(Rivals { a, b })
}
