//! Probe Targets: which rocks should a space probe photograph?

use kit::{Input, Parsed};

/// A position in space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// `solve` gets the probe's position, the rocks' positions, and the number of photographs.
/// It returns the indices of that many nearest rocks, in increasing order of index.
/// Of two rocks equally far away, the one with the lower index is preferred.
pub fn run(solve: fn(Point, &[Point], usize) -> Vec<usize>) {
    let (probe, rocks, photographs) = kit::read(parse);
    println!("{}", kit::spaced(solve(probe, &rocks, photographs)));
}

fn parse(input: &mut Input) -> Parsed<(Point, Vec<Point>, usize)> {
    let count = input.number("the number of rocks", 1..=100_000)?;
    let photographs = input.number("the number of photographs", 1..=count)?;
    let probe = parse_point(input)?;
    let rocks = (0..count).map(|_| parse_point(input)).collect::<Parsed<_>>()?;
    Ok((probe, rocks, photographs))
}

fn parse_point(input: &mut Input) -> Parsed<Point> {
    let mut coordinate = || input.number("a coordinate", -100_000..=100_000);
    Ok(Point { x: coordinate()?, y: coordinate()?, z: coordinate()? })
}
