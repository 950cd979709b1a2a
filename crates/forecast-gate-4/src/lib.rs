//! Forecast Gate, Part 4: limits on requests that have costs and refunds.

use std::collections::{HashMap, HashSet};

use kit::{Input, Parsed};

/// Limits the total cost of each client's requests by every rule of its tier. A rule is a limit and
/// a window. Fixed windows begin at times 0, `window`, `2 * window` and so on. Times are in
/// seconds, and never decrease.
pub trait Limiter {
    /// A limiter with one tier, `basic`, whose one rule is `limit` in `window` seconds. Every
    /// client starts in that tier, with fixed windows.
    fn new(limit: u32, window: u32) -> Self;

    /// Allows a request of cost 1 if `remaining` is at least 1. It gives no receipt. A refused
    /// request does not count.
    fn allow(&mut self, client: &str, now: u32) -> bool;

    /// How many units `client` could still spend at `now`: the least over the rules of its tier,
    /// and never below 0.
    fn remaining(&mut self, client: &str, now: u32) -> u32;

    /// Gives `client` a sliding window, or fixed windows. In a sliding window, a request at time t
    /// counts while `now < t + window`. This also applies to earlier requests.
    fn set_sliding(&mut self, client: &str, sliding: bool);

    /// The fewest seconds from `now` until `allow` would succeed, with no calls in between.
    fn wait_time(&mut self, client: &str, now: u32) -> u32;

    /// Adds a rule to `tier`, and creates the tier if it is new. This replaces a rule of that tier
    /// with the same `window`. Earlier requests count under the new rule.
    fn set_rule(&mut self, tier: &str, limit: u32, window: u32);

    /// Moves `client`, with its earlier requests, to `tier`. False if there is no such tier.
    fn set_tier(&mut self, client: &str, tier: &str) -> bool;

    /// Allows a request if `remaining` is at least `cost`, and returns its receipt, or else `None`.
    /// Receipts count from 0, across all clients.
    fn charge(&mut self, client: &str, cost: u32, now: u32) -> Option<usize>;

    /// The request with this receipt no longer counts. False if the receipt was never given, or is
    /// already refunded.
    fn refund(&mut self, receipt: usize) -> bool;

    /// The fewest seconds from `now` until `charge` would succeed, with no calls in between. `None`
    /// if it never would.
    fn wait_time_for(&mut self, client: &str, cost: u32, now: u32) -> Option<u32>;
}

enum Call {
    Allow(String, u32),
    Remaining(String, u32),
    SetSliding(String, bool),
    WaitTime(String, u32),
    SetRule(String, u32, u32),
    SetTier(String, String),
    Charge(String, u32, u32),
    Refund(usize),
    WaitTimeFor(String, u32, u32),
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
            Call::SetRule(tier, limit, window) => limiter.set_rule(&tier, limit, window),
            Call::SetTier(client, tier) => {
                answers.push(limiter.set_tier(&client, &tier).to_string())
            }
            Call::Charge(client, cost, now) => {
                answers.push(or_none(limiter.charge(&client, cost, now)))
            }
            Call::Refund(receipt) => answers.push(limiter.refund(receipt).to_string()),
            Call::WaitTimeFor(client, cost, now) => {
                answers.push(or_none(limiter.wait_time_for(&client, cost, now)))
            }
        }
    }
    kit::print_lines(answers);
}

fn or_none(answer: Option<impl ToString>) -> String {
    answer.map_or("none".to_string(), |number| number.to_string())
}

fn parse(input: &mut Input) -> Parsed<(u32, u32, Vec<Call>)> {
    let limit = parse_limit(input)?;
    let window = parse_window(input)?;
    let names = [
        "allow",
        "remaining",
        "set_sliding",
        "wait_time",
        "set_rule",
        "set_tier",
        "charge",
        "refund",
        "wait_time_for",
    ];
    let mut clock = 0;
    let mut windows_of = HashMap::from([("basic".to_string(), HashSet::from([window]))]);
    let mut calls = Vec::new();
    for _ in 0..input.number("the number of calls", 1..=1000)? {
        calls.push(match input.one_of("a call", &names)? {
            "allow" => Call::Allow(parse_name(input)?, parse_time(input, &mut clock)?),
            "remaining" => Call::Remaining(parse_name(input)?, parse_time(input, &mut clock)?),
            "set_sliding" => Call::SetSliding(
                parse_name(input)?,
                input.one_of("a choice", &["true", "false"])? == "true",
            ),
            "wait_time" => Call::WaitTime(parse_name(input)?, parse_time(input, &mut clock)?),
            "set_rule" => {
                let tier = parse_name(input)?;
                let (limit, window) = (parse_limit(input)?, parse_window(input)?);
                let windows = windows_of.entry(tier.clone()).or_default();
                windows.insert(window);
                input.require(windows.len() <= 10, "at most 10 rules in a tier")?;
                Call::SetRule(tier, limit, window)
            }
            "set_tier" => Call::SetTier(parse_name(input)?, parse_name(input)?),
            "charge" => {
                Call::Charge(parse_name(input)?, parse_cost(input)?, parse_time(input, &mut clock)?)
            }
            "refund" => Call::Refund(input.number("a receipt", 0..=1000)?),
            _ => Call::WaitTimeFor(
                parse_name(input)?,
                parse_cost(input)?,
                parse_time(input, &mut clock)?,
            ),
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

fn parse_cost(input: &mut Input) -> Parsed<u32> {
    input.number("a cost", 1..=1_000_000)
}
