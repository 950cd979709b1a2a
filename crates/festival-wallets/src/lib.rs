//! Festival Wallets, Part 1: named wallets that hold tokens.

use kit::{Input, Parsed};

/// Named wallets that hold tokens. A call that fails changes nothing.
pub trait Bank {
    /// A bank with no wallets.
    fn new() -> Self;

    /// Opens a wallet with a balance of 0. Returns false if a wallet already has this name.
    fn open(&mut self, name: &str) -> bool;

    /// Adds `amount` and returns the new balance, or `None` if there is no such wallet.
    fn deposit(&mut self, name: &str, amount: u64) -> Option<u64>;

    /// Takes out `amount` and returns the new balance, or `None` if there is no such wallet or it
    /// holds less than `amount`.
    fn withdraw(&mut self, name: &str, amount: u64) -> Option<u64>;

    /// The tokens in the wallet, or `None` if there is no such wallet.
    fn balance(&mut self, name: &str) -> Option<u64>;
}

enum Call {
    Open(String),
    Deposit(String, u64),
    Withdraw(String, u64),
    Balance(String),
}

/// One bank is made, and then gets the calls in order.
pub fn run<T: Bank>() {
    let calls = kit::read(parse);
    let mut bank = T::new();
    let mut answers = Vec::new();
    for call in calls {
        match call {
            Call::Open(name) => answers.push(bank.open(&name).to_string()),
            Call::Deposit(name, amount) => answers.push(or_none(bank.deposit(&name, amount))),
            Call::Withdraw(name, amount) => answers.push(or_none(bank.withdraw(&name, amount))),
            Call::Balance(name) => answers.push(or_none(bank.balance(&name))),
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
    let methods = ["open", "deposit", "withdraw", "balance"];
    Ok(match input.one_of("a method", &methods)? {
        "open" => Call::Open(name(input)?),
        "deposit" => Call::Deposit(name(input)?, amount(input)?),
        "withdraw" => Call::Withdraw(name(input)?, amount(input)?),
        _ => Call::Balance(name(input)?),
    })
}

fn name(input: &mut Input) -> Parsed<String> {
    input.word("a name", 1..=12, "abcdefghijklmnopqrstuvwxyz")
}

fn amount(input: &mut Input) -> Parsed<u64> {
    input.number("an amount", 1..=1_000_000_000)
}
