//! Tidal Cuts: which proposed canals does the government refuse?

use std::collections::HashSet;

use kit::{Input, Parsed};

/// A proposed canal between two different towns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canal {
    pub a: usize,
    pub b: usize,
}

/// `solve` gets the number of towns, the towns that are ports, and the proposals in order.
/// It returns the indices of the refused proposals, in increasing order. All indices start at 0.
pub fn run(solve: fn(usize, &[usize], &[Canal]) -> Vec<usize>) {
    let (towns, ports, proposals) = kit::read(parse);
    let refused = solve(towns, &ports, &proposals);
    kit::print_lines([refused.len()]);
    kit::print_lines(refused);
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<usize>, Vec<Canal>)> {
    let towns = input.number("the number of towns", 2..=80_000)?;
    let port_count = input.number("the number of ports", 0..=towns)?;
    let count = input.number("the number of proposals", 1..=80_000)?;
    let ports = input.numbers(port_count, "a port", 0..=towns - 1)?;
    let different: HashSet<_> = ports.iter().collect();
    input.require(different.len() == port_count, "ports that all differ")?;
    let proposals = (0..count).map(|_| parse_canal(input, towns)).collect::<Parsed<_>>()?;
    Ok((towns, ports, proposals))
}

fn parse_canal(input: &mut Input, towns: usize) -> Parsed<Canal> {
    let a = input.number("a town", 0..=towns - 1)?;
    let b = input.number("a town", 0..=towns - 1)?;
    input.require(a != b, "a different town")?;
    Ok(Canal { a, b })
}
