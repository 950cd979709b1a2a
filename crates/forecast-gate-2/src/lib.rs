//! Forecast Gate, Part 2: limits on requests, in fixed or sliding windows.

use kit::{Input, Parsed};

/// Limits the requests of each client. A client starts with fixed windows, which begin at times 0,
/// `window`, `2 * window` and so on. Times are in seconds, and never decrease.
pub trait Limiter {
    /// A limiter that allows each client `limit` requests in each window of `window` seconds.
    fn new(limit: u32, window: u32) -> Self;

    /// Allows one request if `remaining` is at least 1. A refused request does not count.
    fn allow(&mut self, client: &str, now: u32) -> bool;

    /// How many more requests `client` could make at `now`. Never below 0.
    fn remaining(&mut self, client: &str, now: u32) -> u32;

    /// Gives `client` a sliding window, or fixed windows. In a sliding window, a request at time t
    /// counts while `now < t + window`. This also applies to earlier requests.
    fn set_sliding(&mut self, client: &str, sliding: bool);

    /// The fewest seconds from `now` until `allow` would succeed, with no calls in between.
    fn wait_time(&mut self, client: &str, now: u32) -> u32;
}

enum Call {
    Allow(String, u32),
    Remaining(String, u32),
    SetSliding(String, bool),
    WaitTime(String, u32),
}

/// One limiter is made, and then gets the calls in order.
pub fn run<T: Limiter>() {
    let (limit, window, calls) = kit::read(parse);
    let mut limiter = T::new(limit, window);
    let mut answers = Vec::new();
    for call in calls {
        match call {
            Call::Allow(client, now) => answers.push(limiter.allow(&client, now).to_string()),
            Call::Remaining(client, now) => {
                answers.push(limiter.remaining(&client, now).to_string())
            }
            Call::SetSliding(client, sliding) => limiter.set_sliding(&client, sliding),
            Call::WaitTime(client, now) => {
                answers.push(limiter.wait_time(&client, now).to_string())
            }
        }
    }
    kit::print_lines(answers);
}

fn parse(input: &mut Input) -> Parsed<(u32, u32, Vec<Call>)> {
    let limit = parse_limit(input)?;
    let window = parse_window(input)?;
    let names = ["allow", "remaining", "set_sliding", "wait_time"];
    let mut clock = 0;
    let mut calls = Vec::new();
    for _ in 0..input.number("the number of calls", 1..=1000)? {
        calls.push(match input.one_of("a call", &names)? {
            "allow" => Call::Allow(parse_name(input)?, parse_time(input, &mut clock)?),
            "remaining" => Call::Remaining(parse_name(input)?, parse_time(input, &mut clock)?),
            "set_sliding" => Call::SetSliding(
                parse_name(input)?,
                input.one_of("a choice", &["true", "false"])? == "true",
            ),
            _ => Call::WaitTime(parse_name(input)?, parse_time(input, &mut clock)?),
        });
    }
    Ok((limit, window, calls))
}

fn parse_name(input: &mut Input) -> Parsed<String> {
    input.word("a name", 1..=12, "abcdefghijklmnopqrstuvwxyz")
}

fn parse_limit(input: &mut Input) -> Parsed<u32> {
    input.number("a limit", 1..=1_000_000)
}

fn parse_window(input: &mut Input) -> Parsed<u32> {
    input.number("a window", 1..=1_000_000_000)
}

fn parse_time(input: &mut Input, clock: &mut u32) -> Parsed<u32> {
    *clock = input.number("a time that does not go back", *clock..=1_000_000_000)?;
    Ok(*clock)
}
