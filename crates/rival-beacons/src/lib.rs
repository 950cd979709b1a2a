//! Rival Beacons: in how many ways, and how cheaply, can every row of a chart get a beacon?

use kit::{Grid, Input, Parsed};

/// The number of plans, and the cost of the cheapest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plans {
    pub count: u64,
    pub least_cost: u64,
}

/// `solve` gets the chart: each island's price, and `None` for water.
/// It returns the number of plans and the least cost, or `None` if there is no plan.
pub fn run(solve: fn(&Grid<Option<u64>>) -> Option<Plans>) {
    kit::with_large_stack(|| {
        kit::print_lines([match solve(&kit::read(parse)) {
            Some(Plans { count, least_cost }) => format!("{count} {least_cost}"),
            None => "impossible".to_string(),
        }]);
    });
}

fn parse(input: &mut Input) -> Parsed<Grid<Option<u64>>> {
    let rows = input.number("the number of rows", 1..=13)?;
    let columns = input.number("the number of columns", rows..=13)?;
    let prices = input.numbers(rows * columns, "a price", 0..=1_000_000_000)?;
    let cells = prices.into_iter().map(|price| (price > 0).then_some(price));
    Ok(Grid::new(rows, columns, cells.collect()))
}
