//! Raffle Tickets: was any number printed on more than one ticket?

use kit::{Input, Parsed};

/// `solve` gets the number on each ticket.
/// It returns whether some number is on two or more tickets.
pub fn run(solve: fn(&[u64]) -> bool) {
    let tickets = kit::read(parse);
    println!("{}", if solve(&tickets) { "yes" } else { "no" });
}

fn parse(input: &mut Input) -> Parsed<Vec<u64>> {
    let count = input.number("the number of tickets", 0..=200_000)?;
    input.numbers(count, "a ticket's number", 0..=1_000_000_000_000)
}
