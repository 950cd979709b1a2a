//! Wash Pile: where is the most delicate garment in a pile that changes at the top?

use kit::{Input, Parsed};

/// A garment's rating, and how many garments lie on top of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garment {
    pub rating: u32,
    pub above: usize,
}

/// A pile of garments, each with a rating. A lower rating means a weaker garment.
pub trait Pile {
    /// An empty pile.
    fn new() -> Self;

    /// Puts a garment of this rating on top.
    fn put(&mut self, rating: u32);

    /// Takes the top garment off and returns its rating, or `None` if the pile is empty.
    fn take(&mut self) -> Option<u32>;

    /// The garment of lowest rating (of several, the nearest to the top), or `None` if the pile is
    /// empty. The pile does not change.
    fn weakest(&mut self) -> Option<Garment>;
}

enum Request {
    Put { rating: u32 },
    Take,
    Weakest,
}

/// One pile is made, and then gets the calls of `put`, `take` and `weakest`, in order.
pub fn run<T: Pile>() {
    let requests = kit::read(parse);
    let mut pile = T::new();
    let mut answers = Vec::new();
    for request in requests {
        match request {
            Request::Put { rating } => pile.put(rating),
            Request::Take => answers.push(pile.take().map(|rating| rating.to_string())),
            Request::Weakest => answers
                .push(pile.weakest().map(|found| format!("{} {}", found.rating, found.above))),
        }
    }
    kit::print_lines(answers.iter().map(|answer| answer.as_deref().unwrap_or("none")));
}

fn parse(input: &mut Input) -> Parsed<Vec<Request>> {
    let count = input.number("the number of requests", 1..=200_000)?;
    (0..count).map(|_| parse_request(input)).collect()
}

fn parse_request(input: &mut Input) -> Parsed<Request> {
    Ok(match input.one_of("a request", &["put", "take", "weakest"])? {
        "put" => Request::Put { rating: input.number("a rating", 0..=999_999)? },
        "take" => Request::Take,
        _ => Request::Weakest,
    })
}
