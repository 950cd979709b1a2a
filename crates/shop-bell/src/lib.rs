//! Shop Bell: how often did the bell ring in the last five minutes?

use kit::{Input, Parsed};

/// The bell on a shop's door. Times are in seconds, and never go back from one call to the next.
pub trait Bell {
    /// A bell that has not rung yet.
    fn new() -> Self;

    /// The bell rings once at `time`. It may ring several times in one second.
    fn ring(&mut self, time: u32);

    /// The number of rings so far in the 300 seconds from `time` - 299 to `time`.
    fn recent(&mut self, time: u32) -> usize;
}

enum Request {
    Ring { time: u32 },
    Recent { time: u32 },
}

/// One bell is made, and then gets a call of `ring` or `recent` for each request, in order.
pub fn run<T: Bell>() {
    let requests = kit::read(parse);
    let mut bell = T::new();
    let mut answers = Vec::new();
    for request in requests {
        match request {
            Request::Ring { time } => bell.ring(time),
            Request::Recent { time } => answers.push(bell.recent(time)),
        }
    }
    kit::print_lines(answers);
}

fn parse(input: &mut Input) -> Parsed<Vec<Request>> {
    let mut requests = Vec::new();
    let (mut time, mut questions) = (0, 0);
    for _ in 0..input.number("the number of requests", 1..=200_000)? {
        let kind = input.one_of("a request", &["ring", "recent"])?;
        questions += usize::from(kind == "recent");
        input.require(questions <= 50_000, "at most 50000 requests for the recent rings")?;
        time = input.number("a time", time..=2_000_000_000)?;
        requests.push(match kind {
            "ring" => Request::Ring { time },
            _ => Request::Recent { time },
        });
    }
    Ok(requests)
}
