//! Accepts any order of the tickets, as long as it stays the same until the drum changes.

use std::collections::{HashMap, HashSet};

use kit::{Input, Parsed};
use raffle_drum::Request;

/// The draws since the drum last changed.
#[derive(Default)]
struct Draws {
    ticket_of: HashMap<usize, u32>,
    roll_of: HashMap<u32, usize>,
}

impl Draws {
    /// Records a draw. If it does not fit the earlier ones, says what was expected.
    fn record(&mut self, roll: usize, ticket: u32) -> Result<(), String> {
        match (self.ticket_of.insert(roll, ticket), self.roll_of.insert(ticket, roll)) {
            (Some(earlier), _) if earlier != ticket => {
                Err(format!("draw({roll}) to give {earlier} again, as the drum has not changed"))
            }
            (_, Some(other)) if other != roll => {
                Err(format!("draw({roll}) to give a different ticket from draw({other})"))
            }
            _ => Ok(()),
        }
    }
}

fn judge(requests: Vec<Request>, _answer: &str, output: &mut Input) -> Parsed<()> {
    let mut inside = HashSet::new();
    let mut draws = Draws::default();
    for request in requests {
        let (method, ticket, changes) = match request {
            Request::Insert { ticket } => ("insert", ticket, inside.insert(ticket)),
            Request::Remove { ticket } => ("remove", ticket, inside.remove(&ticket)),
            Request::Draw { roll } => {
                let ticket = output.number("a ticket", 0..=1_000_000_000)?;
                if !inside.contains(&ticket) {
                    return Err(output.error(format!("draw({roll}) to give a ticket in the drum")));
                }
                draws.record(roll, ticket).map_err(|expected| output.error(expected))?;
                continue;
            }
        };
        if (output.one_of("a result", &["true", "false"])? == "true") != changes {
            return Err(output.error(format!("{method}({ticket}) to give {changes}")));
        }
        if changes {
            draws = Draws::default();
        }
    }
    Ok(())
}

fn main() {
    kit::check(raffle_drum::parse, judge);
}
