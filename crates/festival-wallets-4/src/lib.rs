//! Festival Wallets, Part 4: merging two wallets.

use kit::{Input, Parsed};

/// Named wallets that hold tokens. A call that fails changes nothing. A ranking has the greatest
/// number first, and ties in order of name. Its items are `name=number`. After a merge a wallet has
/// several names. Any of them works in any call, and rankings show its main name.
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
    /// Wallets with earnings of 0 are left out. A transfer between wallets that are now one does
    /// not count.
    fn top_earners(&mut self, limit: usize) -> Vec<String>;

    /// Plans `times` transfers of `amount`: one every `period` minutes, the first `period` minutes
    /// from now. Returns the id of the plan (0, then 1, and so on), or `None` if a wallet is
    /// missing or the two are the same wallet.
    fn schedule(
        &mut self,
        payer: &str,
        payee: &str,
        amount: u64,
        period: u64,
        times: u32,
    ) -> Option<usize>;

    /// Drops the payments that the plan has left. Returns false if there is no such plan, or it has
    /// none left.
    fn cancel(&mut self, id: usize) -> bool;

    /// The sum of the payments that this wallet has left to pay, or `None` if there is no such
    /// wallet.
    fn planned(&mut self, name: &str) -> Option<u64>;

    /// Lets `minutes` pass, and tries each payment that is due by then as a transfer: the earliest
    /// first, and the lowest id on a tie. One that fails is dropped, and its plan goes on. Returns
    /// how many succeeded.
    fn advance(&mut self, minutes: u64) -> usize;

    /// Joins the wallet of `source` into that of `target`, which keeps its main name and gains the
    /// other's names, balance, earnings and plans. Plans between the two are cancelled. Returns
    /// false if a wallet is missing or the two are the same wallet.
    fn merge(&mut self, source: &str, target: &str) -> bool;
}

enum Call {
    Open(String),
    Deposit(String, u64),
    Withdraw(String, u64),
    Balance(String),
    Transfer(String, String, u64),
    Richest(usize),
    TopEarners(usize),
    Schedule(String, String, u64, u64, u32),
    Cancel(usize),
    Planned(String),
    Advance(u64),
    Merge(String, String),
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
            Call::Schedule(payer, payee, amount, period, times) => {
                answers.push(or_none(bank.schedule(&payer, &payee, amount, period, times)))
            }
            Call::Cancel(id) => answers.push(bank.cancel(id).to_string()),
            Call::Planned(name) => answers.push(or_none(bank.planned(&name))),
            Call::Advance(minutes) => answers.push(bank.advance(minutes).to_string()),
            Call::Merge(source, target) => answers.push(bank.merge(&source, &target).to_string()),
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
        "open",
        "deposit",
        "withdraw",
        "balance",
        "transfer",
        "richest",
        "top_earners",
        "schedule",
        "cancel",
        "planned",
        "advance",
        "merge",
    ];
    Ok(match input.one_of("a method", &methods)? {
        "open" => Call::Open(name(input)?),
        "deposit" => Call::Deposit(name(input)?, amount(input)?),
        "withdraw" => Call::Withdraw(name(input)?, amount(input)?),
        "balance" => Call::Balance(name(input)?),
        "transfer" => Call::Transfer(name(input)?, name(input)?, amount(input)?),
        "richest" => Call::Richest(limit(input)?),
        "top_earners" => Call::TopEarners(limit(input)?),
        "schedule" => Call::Schedule(
            name(input)?,
            name(input)?,
            amount(input)?,
            minutes(input)?,
            input.number("the number of payments", 1..=5)?,
        ),
        "cancel" => Call::Cancel(input.number("an id", 0..=1_000)?),
        "planned" => Call::Planned(name(input)?),
        "advance" => Call::Advance(minutes(input)?),
        _ => Call::Merge(name(input)?, name(input)?),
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

fn minutes(input: &mut Input) -> Parsed<u64> {
    input.number("the minutes", 1..=1_000_000_000)
}
