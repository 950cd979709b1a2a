//! Desk Cards: a box of limited size that throws away the card unused for longest.

use kit::{Input, Parsed};

/// A box of cards, each of which says on which shelf one book stands.
pub trait CardBox {
    /// An empty box with room for `capacity` cards, which is at least 1.
    fn new(capacity: usize) -> Self;

    /// The shelf on the card of `book`, or `None` if it has none. That uses the card.
    fn get(&mut self, book: u32) -> Option<u32>;

    /// Writes `shelf` on the card of `book`, which uses it. If that takes a new card and the box
    /// is full, the card that has gone unused the longest is thrown away first.
    fn put(&mut self, book: u32, shelf: u32);
}

enum Request {
    Get { book: u32 },
    Put { book: u32, shelf: u32 },
}

/// One box is made, and then gets a call of `get` or `put` for each request, in order.
pub fn run<T: CardBox>() {
    let (capacity, requests) = kit::read(parse);
    let mut cards = T::new(capacity);
    let mut answers = Vec::new();
    for request in requests {
        match request {
            Request::Get { book } => answers.push(cards.get(book)),
            Request::Put { book, shelf } => cards.put(book, shelf),
        }
    }
    kit::print_lines(answers.into_iter().map(|answer| match answer {
        Some(shelf) => shelf.to_string(),
        None => "none".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Request>)> {
    let capacity = input.number("the capacity", 1..=200_000)?;
    let count = input.number("the number of requests", 1..=400_000)?;
    let requests = (0..count).map(|_| parse_request(input)).collect::<Parsed<_>>()?;
    Ok((capacity, requests))
}

fn parse_request(input: &mut Input) -> Parsed<Request> {
    let kind = input.one_of("a request", &["get", "put"])?;
    let book = input.number("a book", 1..=1_000_000)?;
    Ok(match kind {
        "get" => Request::Get { book },
        _ => Request::Put { book, shelf: input.number("a shelf", 0..=99)? },
    })
}
