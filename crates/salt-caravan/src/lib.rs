//! Salt Caravan: what is the cheapest journey across the desert in the days allowed?

use kit::{Input, Parsed};

/// A one-way road between two oases, which takes a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail {
    pub from: usize,
    pub to: usize,
    /// Below 0 if the road makes a profit.
    pub cost: i64,
}

/// `solve` gets the number of oases, which are counted from 0, the roads, and the days allowed.
/// It returns the least cost from oasis 0 to the last oasis, or `None` if no journey is in time.
pub fn run(solve: fn(usize, &[Trail], usize) -> Option<i64>) {
    kit::with_large_stack(|| {
        let (oases, trails, days) = kit::read(parse);
        match solve(oases, &trails, days) {
            Some(cost) => println!("{cost}"),
            None => println!("impossible"),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Trail>, usize)> {
    let oases = input.number("the number of oases", 2..=500)?;
    let count = input.number("the number of trails", 0..=2000)?;
    let days = input.number("the number of days", 1..=500)?;
    let trails = (0..count).map(|_| parse_trail(input, oases)).collect::<Parsed<_>>()?;
    Ok((oases, trails, days))
}

fn parse_trail(input: &mut Input, oases: usize) -> Parsed<Trail> {
    let from = input.number("an oasis", 0..=oases - 1)?;
    let to = input.number("an oasis", 0..=oases - 1)?;
    input.require(from != to, "a different oasis")?;
    let cost = input.number("a cost", -1_000_000_000..=1_000_000_000)?;
    Ok(Trail { from, to, cost })
}
