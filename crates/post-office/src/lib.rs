//! Post Office: from which villages is the farthest village nearest?

use kit::{Input, Parsed, UnionFind};

/// A two-way road between the villages `a` and `b`, which are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Road {
    pub a: usize,
    pub b: usize,
}

/// `solve` gets the number of villages, and the roads.
/// It returns all the best villages for the post office, in increasing order.
pub fn run(solve: fn(usize, &[Road]) -> Vec<usize>) {
    kit::with_large_stack(|| {
        let (villages, roads) = kit::read(parse);
        println!("{}", kit::spaced(solve(villages, &roads)));
    });
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Road>)> {
    let villages = input.number("the number of villages", 1..=100_000)?;
    let mut joined = UnionFind::new(villages);
    let mut roads = Vec::new();
    for _ in 1..villages {
        let a = input.number("a village", 0..=villages - 1)?;
        let b = input.number("a village", 0..=villages - 1)?;
        input.require(joined.union(a, b), "a road that closes no loop")?;
        roads.push(Road { a, b });
    }
    Ok((villages, roads))
}
