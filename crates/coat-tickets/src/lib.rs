//! Coat Tickets: which number was printed more than once?

use kit::{Input, Parsed};

/// `solve` gets the number on each ticket: n + 1 numbers, each from 1 to n.
/// It returns the one number that is on more than one ticket.
pub fn run(solve: fn(&[usize]) -> usize) {
    println!("{}", solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<usize>> {
    let hooks = input.number("the number of hooks", 1..=200_000)?;
    let mut tickets = Vec::new();
    let (mut is_printed, mut repeated) = (vec![false; hooks + 1], None);
    for _ in 0..=hooks {
        let ticket = input.number("a ticket's number", 1..=hooks)?;
        if is_printed[ticket] {
            input.require(*repeated.get_or_insert(ticket) == ticket, "only one repeated number")?;
        }
        is_printed[ticket] = true;
        tickets.push(ticket);
    }
    Ok(tickets)
}
