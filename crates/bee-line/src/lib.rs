//! Bee Line: how many hives can one straight track through the shed serve?

use kit::{Input, Parsed};

/// A point on flat land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

/// `solve` gets the points of the shed and of the hives, which need not all differ.
/// It returns the most hives on one straight line through the shed.
pub fn run(solve: fn(Point, &[Point]) -> usize) {
    let (shed, hives) = kit::read(parse);
    println!("{}", solve(shed, &hives));
}

fn parse(input: &mut Input) -> Parsed<(Point, Vec<Point>)> {
    let count = input.number("the number of hives", 1..=100_000)?;
    let shed = parse_point(input)?;
    let hives = (0..count).map(|_| parse_point(input)).collect::<Parsed<_>>()?;
    Ok((shed, hives))
}

fn parse_point(input: &mut Input) -> Parsed<Point> {
    let mut coordinate = || input.number("a coordinate", -1_000_000_000..=1_000_000_000);
    Ok(Point { x: coordinate()?, y: coordinate()? })
}
