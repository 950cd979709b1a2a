//! Ring Corridor: what does a cart carry as it leaves each office?

use kit::{Input, Parsed};

/// A box that is loaded at office `pickup` on every round, and unloaded when the cart next
/// reaches office `dropoff`. Offices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub pickup: usize,
    pub dropoff: usize,
    pub weight: i64,
}

/// `solve` gets the number of offices, and the orders.
/// It returns the weight on the cart as it leaves each office, from office 0 on.
pub fn run(solve: fn(usize, &[Order]) -> Vec<i64>) {
    let (offices, orders) = kit::read(parse);
    println!("{}", kit::spaced(solve(offices, &orders)));
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Order>)> {
    let offices = input.number("the number of offices", 2..=150_000)?;
    let count = input.number("the number of orders", 0..=80_000)?;
    let orders = (0..count).map(|_| parse_order(input, offices)).collect::<Parsed<_>>()?;
    Ok((offices, orders))
}

fn parse_order(input: &mut Input, offices: usize) -> Parsed<Order> {
    let pickup = input.number("the office of loading", 0..=offices - 1)?;
    let dropoff = input.number("the office of unloading", 0..=offices - 1)?;
    input.require(pickup != dropoff, "an office other than that of loading")?;
    let weight = input.number("a weight", 1..=100_000)?;
    Ok(Order { pickup, dropoff, weight })
}
