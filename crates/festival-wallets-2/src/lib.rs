//! Festival Wallets, Part 2: transfers and rankings.

use kit::{Input, Parsed};

/// Named wallets that hold tokens. A call that fails changes nothing. A ranking has the greatest
/// number first, and ties in order of name. Its items are `name=number`.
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

    /// Moves `amount` from `payer` to `payee`. Returns false if a wallet is missing, the two are
    /// the same wallet, or the payer holds less than `amount`.
    fn transfer(&mut self, payer: &str, payee: &str, amount: u64) -> bool;

    /// The first `limit` wallets, ranked by balance.
    fn richest(&mut self, limit: usize) -> Vec<String>;

    /// The first `limit` wallets, ranked by earnings: the sum of the transfers that they received.
    /// Wallets with earnings of 0 are left out.
    fn top_earners(&mut self, limit: usize) -> Vec<String>;
}

enum Call {
    Open(String),
    Deposit(String, u64),
    Withdraw(String, u64),
    Balance(String),
    Transfer(String, String, u64),
    Richest(usize),
    TopEarners(usize),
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
            Call::Transfer(payer, payee, amount) => {
                answers.push(bank.transfer(&payer, &payee, amount).to_string())
            }
            Call::Richest(limit) => answers.push(counted(&bank.richest(limit))),
            Call::TopEarners(limit) => answers.push(counted(&bank.top_earners(limit))),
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
    let methods = ["open", "deposit", "withdraw", "balance", "transfer", "richest", "top_earners"];
    Ok(match input.one_of("a method", &methods)? {
        "open" => Call::Open(name(input)?),
        "deposit" => Call::Deposit(name(input)?, amount(input)?),
        "withdraw" => Call::Withdraw(name(input)?, amount(input)?),
        "balance" => Call::Balance(name(input)?),
        "transfer" => Call::Transfer(name(input)?, name(input)?, amount(input)?),
        "richest" => Call::Richest(limit(input)?),
        _ => Call::TopEarners(limit(input)?),
    })
}

fn name(input: &mut Input) -> Parsed<String> {
    input.word("a name", 1..=12, "abcdefghijklmnopqrstuvwxyz")
}

fn amount(input: &mut Input) -> Parsed<u64> {
    input.number("an amount", 1..=1_000_000_000)
}

fn limit(input: &mut Input) -> Parsed<usize> {
    input.number("a limit", 0..=20)
}
