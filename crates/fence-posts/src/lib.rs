//! Fence Posts: in how many ways do three posts and one more spot make a square?

use kit::{Input, Parsed};

/// A field with posts in it. Several posts may stand on one spot.
pub trait Field {
    /// A field with no posts.
    fn new() -> Self;

    /// Puts one more post at (`x`, `y`).
    fn add(&mut self, x: i32, y: i32);

    /// The number of ways to choose three posts that make a square with the spot (`x`, `y`). Its
    /// sides are parallel to the axes, and longer than 0. No post is added.
    fn count(&mut self, x: i32, y: i32) -> u64;
}

enum Request {
    Add { x: i32, y: i32 },
    Count { x: i32, y: i32 },
}

/// One field is made, and then gets a call of `add` or `count` for each request, in order.
pub fn run<T: Field>() {
    let requests = kit::read(parse);
    let mut field = T::new();
    let mut answers = Vec::new();
    for request in requests {
        match request {
            Request::Add { x, y } => field.add(x, y),
            Request::Count { x, y } => answers.push(field.count(x, y)),
        }
    }
    kit::print_lines(answers);
}

fn parse(input: &mut Input) -> Parsed<Vec<Request>> {
    let count = input.number("the number of requests", 1..=4000)?;
    (0..count).map(|_| parse_request(input)).collect()
}

fn parse_request(input: &mut Input) -> Parsed<Request> {
    let kind = input.one_of("a request", &["add", "count"])?;
    let (x, y) = (input.number("x", 0..=1000)?, input.number("y", 0..=1000)?);
    Ok(match kind {
        "add" => Request::Add { x, y },
        _ => Request::Count { x, y },
    })
}
