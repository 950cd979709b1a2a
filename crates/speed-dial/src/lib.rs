//! Speed Dial: a short list of phone numbers that drops the one used least.

use kit::{Input, Parsed};

/// A phone's list of contacts, each with a number.
pub trait DialList {
    /// An empty list with room for `capacity` contacts, which is at least 1.
    fn new(capacity: usize) -> Self;

    /// The number of `contact`, or `None` if it is not on the list. Finding it is one use.
    fn get(&mut self, contact: u32) -> Option<u32>;

    /// Stores `number` for `contact`, which is one use. If the contact is new and the list is full,
    /// the one with the fewest uses is dropped first: of several, the one unused for longest.
    fn put(&mut self, contact: u32, number: u32);
}

enum Request {
    Get { contact: u32 },
    Put { contact: u32, number: u32 },
}

/// One list is made, and then gets a call of `get` or `put` for each request, in order.
pub fn run<T: DialList>() {
    let (capacity, requests) = kit::read(parse);
    let mut list = T::new(capacity);
    let mut answers = Vec::new();
    for request in requests {
        match request {
            Request::Get { contact } => answers.push(list.get(contact)),
            Request::Put { contact, number } => list.put(contact, number),
        }
    }
    kit::print_lines(answers.into_iter().map(|answer| match answer {
        Some(number) => number.to_string(),
        None => "none".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Request>)> {
    let capacity = input.number("the capacity", 1..=100_000)?;
    let count = input.number("the number of requests", 1..=200_000)?;
    let requests = (0..count).map(|_| parse_request(input)).collect::<Parsed<_>>()?;
    Ok((capacity, requests))
}

fn parse_request(input: &mut Input) -> Parsed<Request> {
    let kind = input.one_of("a request", &["get", "put"])?;
    let contact = input.number("a contact", 0..=999_999)?;
    Ok(match kind {
        "get" => Request::Get { contact },
        _ => Request::Put { contact, number: input.number("a number", 0..=999)? },
    })
}
