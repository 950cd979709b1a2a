//! Milk Churns: how can an order be met in full churns, with the least to spare?

use kit::{Input, Parsed};

/// What the farm sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// The least total that full churns can make, and that is at least the order.
    pub litres: usize,
    /// The fewest churns that hold exactly that total.
    pub churns: usize,
}

/// `solve` gets the different sizes of churn, in any order, and the litres ordered.
/// It returns the litres to send, and the fewest churns that hold them.
pub fn run(solve: fn(&[usize], usize) -> Delivery) {
    kit::with_large_stack(|| {
        let (sizes, order) = kit::read(parse);
        let Delivery { litres, churns } = solve(&sizes, order);
        println!("{litres} {churns}");
    });
}

fn parse(input: &mut Input) -> Parsed<(Vec<usize>, usize)> {
    let count = input.number("the number of sizes", 1..=30)?;
    let order = input.number("the litres ordered", 0..=10_000)?;
    let mut sizes = Vec::new();
    for _ in 0..count {
        let size = input.number("a churn's size", 1..=10_000)?;
        input.require(!sizes.contains(&size), "a size that differs from the others")?;
        sizes.push(size);
    }
    Ok((sizes, order))
}
