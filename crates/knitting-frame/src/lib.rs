//! Knitting Frame: a machine that can tell the colour of any stitch that it has made.

use kit::{Input, Parsed};

/// A knitting frame with a line of needles. Needles and rows count from 0.
pub trait Frame {
    /// A frame with `needles` needles, none with wool. It has made no rows.
    fn new(needles: usize) -> Self;

    /// Gives `needle` wool of `colour`, in place of any that it had, for the rows still to come.
    fn load(&mut self, needle: usize, colour: u32);

    /// Makes `rows` more rows, which is at least 1.
    fn knit(&mut self, rows: u64);

    /// The colour of the stitch that `needle` made in `row`, or `None` if the needle had no wool
    /// then, or that row is not made yet.
    fn stitch(&mut self, needle: usize, row: u64) -> Option<u32>;
}

enum Request {
    Load { needle: usize, colour: u32 },
    Knit { rows: u64 },
    Stitch { needle: usize, row: u64 },
}

/// One frame is made, and then gets a call of `load`, `knit` or `stitch` for each request, in
/// order.
pub fn run<T: Frame>() {
    let (needles, requests) = kit::read(parse);
    let mut frame = T::new(needles);
    let mut answers = Vec::new();
    for request in requests {
        match request {
            Request::Load { needle, colour } => frame.load(needle, colour),
            Request::Knit { rows } => frame.knit(rows),
            Request::Stitch { needle, row } => answers.push(frame.stitch(needle, row)),
        }
    }
    kit::print_lines(answers.into_iter().map(|answer| match answer {
        Some(colour) => colour.to_string(),
        None => "none".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Request>)> {
    let needles = input.number("the number of needles", 1..=50_000)?;
    let count = input.number("the number of requests", 1..=300_000)?;
    let requests = (0..count).map(|_| parse_request(input, needles)).collect::<Parsed<_>>()?;
    Ok((needles, requests))
}

fn parse_request(input: &mut Input, needles: usize) -> Parsed<Request> {
    let kind = input.one_of("a request", &["load", "knit", "stitch"])?;
    if kind == "knit" {
        return Ok(Request::Knit { rows: input.number("the number of rows", 1..=1_000_000_000)? });
    }
    let needle = input.number("a needle", 0..=needles - 1)?;
    Ok(match kind {
        "load" => Request::Load { needle, colour: input.number("a colour", 0..=99)? },
        _ => Request::Stitch { needle, row: input.number("a row", 0..=1_000_000_000_000_000)? },
    })
}
