//! Stall Profits: the total profit of a stretch of stalls, while the figures change.

use kit::{Input, Parsed};

const MOST_PROFIT: i32 = 1_000_000_000;

/// A street market with a row of stalls, which count from 0.
pub trait Market {
    /// A market in which stall i has the profit `profits[i]`. A loss is a negative profit.
    fn new(profits: Vec<i32>) -> Self;

    /// Replaces the profit of `stall` with `profit`.
    fn update(&mut self, stall: usize, profit: i32);

    /// The sum of the profits of the stalls from `left` to `right`, with both included.
    fn total(&mut self, left: usize, right: usize) -> i64;
}

enum Request {
    Update { stall: usize, profit: i32 },
    Total { left: usize, right: usize },
}

/// One market is made, and then gets a call of `update` or `total` for each request, in order.
pub fn run<T: Market>() {
    let (profits, requests) = kit::read(parse);
    let mut market = T::new(profits);
    let mut answers = Vec::new();
    for request in requests {
        match request {
            Request::Update { stall, profit } => market.update(stall, profit),
            Request::Total { left, right } => answers.push(market.total(left, right)),
        }
    }
    kit::print_lines(answers);
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, Vec<Request>)> {
    let stalls = input.number("the number of stalls", 1..=200_000)?;
    let count = input.number("the number of requests", 1..=100_000)?;
    let profits = input.numbers(stalls, "a profit", -MOST_PROFIT..=MOST_PROFIT)?;
    let requests = (0..count).map(|_| parse_request(input, stalls)).collect::<Parsed<_>>()?;
    Ok((profits, requests))
}

fn parse_request(input: &mut Input, stalls: usize) -> Parsed<Request> {
    let kind = input.one_of("a request", &["update", "total"])?;
    let stall = input.number("a stall", 0..=stalls - 1)?;
    if kind == "update" {
        let profit = input.number("a profit", -MOST_PROFIT..=MOST_PROFIT)?;
        return Ok(Request::Update { stall, profit });
    }
    Ok(Request::Total { left: stall, right: input.number("the last stall", stall..=stalls - 1)? })
}
