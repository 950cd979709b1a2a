//! Game Memory, Part 4: snapshots of the store.

use kit::{Input, Parsed};

/// Whole numbers, each under a key. Keys are sorted in ASCII order. Every key starts with the empty
/// prefix. A key may have a timer, and is removed with it when that reaches 0.
pub trait Store {
    /// An empty store.
    fn new() -> Self;

    /// Stores `value` under `key`, in place of any old value. The key then has no timer.
    fn put(&mut self, key: &str, value: i64);

    /// The value of `key`, or `None` if the key is missing.
    fn get(&mut self, key: &str) -> Option<i64>;

    /// Adds `amount` to the value of `key`, and returns the new value. A missing key is first
    /// created with the value 0. A timer stays as it is.
    fn add(&mut self, key: &str, amount: i64) -> i64;

    /// Removes `key`. Returns whether it was there.
    fn remove(&mut self, key: &str) -> bool;

    /// The first `limit` keys, in order, that start with `prefix` and are greater than `after`.
    /// Each is written as `key=value`.
    fn scan(&mut self, prefix: &str, after: &str, limit: usize) -> Vec<String>;

    /// The sum of the values of the keys that start with `prefix`.
    fn total(&mut self, prefix: &str) -> i64;

    /// Removes the keys that start with `prefix`, and returns how many there were.
    fn remove_all(&mut self, prefix: &str) -> usize;

    /// Sets the timer of `key` to `seconds`, in place of any old timer. Returns false, and changes
    /// nothing, if the key is missing.
    fn expire(&mut self, key: &str, seconds: u64) -> bool;

    /// The seconds on the timer of `key`, or `None` if the key is missing or has no timer.
    fn time_left(&mut self, key: &str) -> Option<u64>;

    /// Lets `seconds` pass. Removes and returns the keys whose timers reach 0: the earliest first,
    /// and in order of key on a tie.
    fn advance(&mut self, seconds: u64) -> Vec<String>;

    /// Saves every key with its value and its time left. Returns the id of the snapshot: 0, then 1,
    /// and so on. A snapshot never changes.
    fn snapshot(&mut self) -> usize;

    /// Replaces the keys that start with `prefix` by those of the snapshot that start with it, with
    /// their saved values and time left. Returns false, and changes nothing, if there is no such
    /// snapshot.
    fn restore(&mut self, id: usize, prefix: &str) -> bool;

    /// How many keys are in only one of the store and the snapshot, or have different values in the
    /// two. Timers are not compared. `None` if there is no such snapshot.
    fn count_changes(&mut self, id: usize) -> Option<usize>;
}

enum Call {
    Put(String, i64),
    Get(String),
    Add(String, i64),
    Remove(String),
    Scan(String, String, usize),
    Total(String),
    RemoveAll(String),
    Expire(String, u64),
    TimeLeft(String),
    Advance(u64),
    Snapshot,
    Restore(usize, String),
    CountChanges(usize),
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
            Call::Scan(prefix, after, limit) => {
                answers.push(counted(&store.scan(&prefix, &after, limit)))
            }
            Call::Total(prefix) => answers.push(store.total(&prefix).to_string()),
            Call::RemoveAll(prefix) => answers.push(store.remove_all(&prefix).to_string()),
            Call::Expire(key, seconds) => answers.push(store.expire(&key, seconds).to_string()),
            Call::TimeLeft(key) => answers.push(or_none(store.time_left(&key))),
            Call::Advance(seconds) => answers.push(counted(&store.advance(seconds))),
            Call::Snapshot => answers.push(store.snapshot().to_string()),
            Call::Restore(id, prefix) => answers.push(store.restore(id, &prefix).to_string()),
            Call::CountChanges(id) => answers.push(or_none(store.count_changes(id))),
        }
    }
    kit::print_lines(answers);
}

fn or_none(answer: Option<impl ToString>) -> String {
    answer.map_or("none".to_string(), |answer| answer.to_string())
}

fn counted(items: &[String]) -> String {
    kit::spaced(std::iter::once(&items.len().to_string()).chain(items))
}

fn parse(input: &mut Input) -> Parsed<Vec<Call>> {
    let count = input.number("the number of calls", 1..=1_000)?;
    (0..count).map(|_| parse_call(input)).collect()
}

fn parse_call(input: &mut Input) -> Parsed<Call> {
    let methods = [
        "put",
        "get",
        "add",
        "remove",
        "scan",
        "total",
        "remove_all",
        "expire",
        "time_left",
        "advance",
        "snapshot",
        "restore",
        "count_changes",
    ];
    Ok(match input.one_of("a method", &methods)? {
        "put" => Call::Put(key(input)?, number(input)?),
        "get" => Call::Get(key(input)?),
        "add" => Call::Add(key(input)?, number(input)?),
        "remove" => Call::Remove(key(input)?),
        "scan" => Call::Scan(text(input)?, text(input)?, input.number("a limit", 0..=20)?),
        "total" => Call::Total(text(input)?),
        "remove_all" => Call::RemoveAll(text(input)?),
        "expire" => Call::Expire(key(input)?, seconds(input)?),
        "time_left" => Call::TimeLeft(key(input)?),
        "advance" => Call::Advance(seconds(input)?),
        "snapshot" => Call::Snapshot,
        "restore" => Call::Restore(id(input)?, text(input)?),
        _ => Call::CountChanges(id(input)?),
    })
}

fn key(input: &mut Input) -> Parsed<String> {
    input.word("a key", 1..=12, ".abcdefghijklmnopqrstuvwxyz")
}

fn number(input: &mut Input) -> Parsed<i64> {
    input.number("a value or an amount", -1_000_000_000..=1_000_000_000)
}

fn text(input: &mut Input) -> Parsed<String> {
    match input.accept("\"\"") {
        true => Ok(String::new()),
        false => key(input),
    }
}

fn seconds(input: &mut Input) -> Parsed<u64> {
    input.number("the seconds", 1..=1_000_000_000)
}

fn id(input: &mut Input) -> Parsed<usize> {
    input.number("an id", 0..=1_000)
}
