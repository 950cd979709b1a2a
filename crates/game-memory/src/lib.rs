//! Game Memory, Part 1: a store of named numbers.

use kit::{Input, Parsed};

/// Whole numbers, each under a key.
pub trait Store {
    /// An empty store.
    fn new() -> Self;

    /// Stores `value` under `key`, in place of any old value.
    fn put(&mut self, key: &str, value: i64);

    /// The value of `key`, or `None` if the key is missing.
    fn get(&mut self, key: &str) -> Option<i64>;

    /// Adds `amount` to the value of `key`, and returns the new value. A missing key is first
    /// created with the value 0.
    fn add(&mut self, key: &str, amount: i64) -> i64;

    /// Removes `key`. Returns whether it was there.
    fn remove(&mut self, key: &str) -> bool;
}

enum Call {
    Put(String, i64),
    Get(String),
    Add(String, i64),
    Remove(String),
}

/// One store is made, and then gets the calls in order.
pub fn run<T: Store>() {
    let calls = kit::read(parse);
    let mut store = T::new();
    let mut answers = Vec::new();
    for call in calls {
        match call {
            Call::Put(key, value) => store.put(&key, value),
            Call::Get(key) => answers.push(or_none(store.get(&key))),
            Call::Add(key, amount) => answers.push(store.add(&key, amount).to_string()),
            Call::Remove(key) => answers.push(store.remove(&key).to_string()),
        }
    }
    kit::print_lines(answers);
}

fn or_none(answer: Option<impl ToString>) -> String {
    answer.map_or("none".to_string(), |answer| answer.to_string())
}

fn parse(input: &mut Input) -> Parsed<Vec<Call>> {
    let count = input.number("the number of calls", 1..=1_000)?;
    (0..count).map(|_| parse_call(input)).collect()
}

fn parse_call(input: &mut Input) -> Parsed<Call> {
    let methods = ["put", "get", "add", "remove"];
    Ok(match input.one_of("a method", &methods)? {
        "put" => Call::Put(key(input)?, number(input)?),
        "get" => Call::Get(key(input)?),
        "add" => Call::Add(key(input)?, number(input)?),
        _ => Call::Remove(key(input)?),
    })
}

fn key(input: &mut Input) -> Parsed<String> {
    input.word("a key", 1..=12, ".abcdefghijklmnopqrstuvwxyz")
}

fn number(input: &mut Input) -> Parsed<i64> {
    input.number("a value or an amount", -1_000_000_000..=1_000_000_000)
}
