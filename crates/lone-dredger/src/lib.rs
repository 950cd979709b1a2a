//! Lone Dredger: by what route can one boat pass along every canal just once?

use kit::{Input, Parsed};

/// A two-way canal. Its ends may be the same junction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canal {
    pub a: usize,
    pub b: usize,
}

/// `solve` gets the number of junctions, which are counted from 0, and at least one canal.
/// It returns the junctions of the smallest route along every canal once, or `None` if there is
/// none.
pub fn run(solve: fn(usize, &[Canal]) -> Option<Vec<usize>>) {
    kit::with_large_stack(|| {
        let (junctions, canals) = kit::read(parse);
        kit::print_lines([solve(junctions, &canals).map_or("impossible".to_string(), kit::spaced)]);
    });
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Canal>)> {
    let junctions = input.number("the number of junctions", 1..=60_000)?;
    let count = input.number("the number of canals", 1..=60_000)?;
    let canals = (0..count).map(|_| parse_canal(input, junctions)).collect::<Parsed<_>>()?;
    Ok((junctions, canals))
}

fn parse_canal(input: &mut Input, junctions: usize) -> Parsed<Canal> {
    let a = input.number("a junction", 0..=junctions - 1)?;
    let b = input.number("a junction", 0..=junctions - 1)?;
    Ok(Canal { a, b })
}
