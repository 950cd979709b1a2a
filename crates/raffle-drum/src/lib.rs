//! Raffle Drum: tickets go in and out, and any one of them can be drawn.

use std::collections::HashSet;

use kit::{Input, Parsed};

/// A drum of tickets, all different.
pub trait Drum {
    /// An empty drum.
    fn new() -> Self;

    /// Puts `ticket` in, unless it is there already. Returns whether it was put in.
    fn insert(&mut self, ticket: u32) -> bool;

    /// Takes `ticket` out, if it is there. Returns whether it was taken out.
    fn remove(&mut self, ticket: u32) -> bool;

    /// The ticket that `roll` stands for. The ticket stays in. With n tickets, the rolls 0 to n - 1
    /// stand for one ticket each, in any order. The order may change only when the tickets do.
    fn draw(&mut self, roll: usize) -> u32;
}

pub enum Request {
    Insert { ticket: u32 },
    Remove { ticket: u32 },
    Draw { roll: usize },
}

/// One drum is made, and then gets a call of `insert`, `remove` or `draw` for each request.
pub fn run<T: Drum>() {
    let requests = kit::read(parse);
    let mut drum = T::new();
    let mut answers = Vec::new();
    for request in requests {
        answers.push(match request {
            Request::Insert { ticket } => drum.insert(ticket).to_string(),
            Request::Remove { ticket } => drum.remove(ticket).to_string(),
            Request::Draw { roll } => drum.draw(roll).to_string(),
        });
    }
    kit::print_lines(answers);
}

pub fn parse(input: &mut Input) -> Parsed<Vec<Request>> {
    let count = input.number("the number of requests", 1..=200_000)?;
    let mut inside = HashSet::new();
    (0..count).map(|_| parse_request(input, &mut inside)).collect()
}

fn parse_request(input: &mut Input, inside: &mut HashSet<u32>) -> Parsed<Request> {
    let kind = input.one_of("a request", &["insert", "remove", "draw"])?;
    if kind == "draw" {
        input.require(!inside.is_empty(), "no draw from an empty drum")?;
        return Ok(Request::Draw { roll: input.number("a roll", 0..=inside.len() - 1)? });
    }
    let ticket = input.number("a ticket", 0..=1_000_000_000)?;
    if kind == "insert" {
        inside.insert(ticket);
        Ok(Request::Insert { ticket })
    } else {
        inside.remove(&ticket);
        Ok(Request::Remove { ticket })
    }
}
