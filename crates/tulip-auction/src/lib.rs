//! Tulip Auction: which bids are winning, as more and more come in?

use kit::{Input, Parsed};

/// A sale of equal lots, in which each of the highest bids wins one.
pub trait Auction {
    /// A sale of `lots` lots, which is at least 1, with no bids yet.
    fn new(lots: usize) -> Self;

    /// Takes a bid of `amount`. Then returns the lowest winning bid, or `None` if there are still
    /// fewer bids than lots.
    fn bid(&mut self, amount: u32) -> Option<u32>;

    /// The sum of the bids that are winning now.
    fn takings(&mut self) -> u64;
}

enum Request {
    Bid { amount: u32 },
    Takings,
}

/// One auction is made, and then gets a call of `bid` or `takings` for each request, in order.
pub fn run<T: Auction>() {
    let (lots, requests) = kit::read(parse);
    let mut auction = T::new(lots);
    let mut answers = Vec::new();
    for request in requests {
        answers.push(match request {
            Request::Bid { amount } => auction.bid(amount).map(u64::from),
            Request::Takings => Some(auction.takings()),
        });
    }
    kit::print_lines(answers.into_iter().map(|answer| match answer {
        Some(amount) => amount.to_string(),
        None => "none".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Request>)> {
    let lots = input.number("the number of lots", 1..=150_000)?;
    let count = input.number("the number of requests", 1..=150_000)?;
    let requests = (0..count).map(|_| parse_request(input)).collect::<Parsed<_>>()?;
    Ok((lots, requests))
}

fn parse_request(input: &mut Input) -> Parsed<Request> {
    Ok(match input.one_of("a request", &["bid", "takings"])? {
        "bid" => Request::Bid { amount: input.number("an amount", 0..=1_000_000_000)? },
        _ => Request::Takings,
    })
}
