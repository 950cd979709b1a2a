//! Village Taxi: which callers get a ride, and in what order?

use kit::{Input, Parsed};

/// A call for the taxi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Booking {
    /// When the call is made.
    pub time: u64,
    /// How long the ride keeps the taxi busy.
    pub minutes: u64,
    /// The ride may start from `time` to `time + patience`, both included.
    pub patience: u64,
}

/// `solve` gets the bookings, in no particular order.
/// It returns the indices of those that get a ride, in the order of their rides.
pub fn run(solve: fn(&[Booking]) -> Vec<usize>) {
    let bookings = kit::read(parse);
    println!("{}", kit::spaced(solve(&bookings)));
}

fn parse(input: &mut Input) -> Parsed<Vec<Booking>> {
    let count = input.number("the number of bookings", 1..=100_000)?;
    (0..count).map(|_| parse_booking(input)).collect()
}

fn parse_booking(input: &mut Input) -> Parsed<Booking> {
    let time = input.number("the time of a call", 0..=1_000_000_000)?;
    let minutes = input.number("the minutes of a ride", 1..=1_000_000_000)?;
    let patience = input.number("a caller's patience", 0..=1_000_000_000)?;
    Ok(Booking { time, minutes, patience })
}
