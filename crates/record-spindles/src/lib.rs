//! Record Spindles: play records in the order of their requests, from two piles.

use kit::{Input, Parsed};

/// The record that is played, and the number of moves made during that call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub disc: u32,
    pub moves: usize,
}

/// Two piles of records, a left and a right. Only the top record of each can be lifted.
pub trait Studio {
    /// Two empty piles.
    fn new() -> Self;

    /// Puts a record with the number `disc` on top of the left pile.
    fn request(&mut self, disc: u32);

    /// Brings the record that has waited longest to the top of the right pile in the fewest
    /// moves, and takes it away. Returns `None` if no record is waiting.
    fn play(&mut self) -> Option<Played>;

    /// The number of records in the two piles together.
    fn waiting(&mut self) -> usize;
}

enum Event {
    Request { disc: u32 },
    Play,
    Waiting,
}

/// One studio is made, and then gets a call of `request`, `play` or `waiting` for each event.
pub fn run<T: Studio>() {
    let events = kit::read(parse);
    let mut studio = T::new();
    let mut answers = Vec::new();
    for event in events {
        match event {
            Event::Request { disc } => studio.request(disc),
            Event::Play => answers.push(match studio.play() {
                Some(played) => format!("{} {}", played.disc, played.moves),
                None => "none".to_string(),
            }),
            Event::Waiting => answers.push(studio.waiting().to_string()),
        }
    }
    kit::print_lines(answers);
}

fn parse(input: &mut Input) -> Parsed<Vec<Event>> {
    let count = input.number("the number of events", 1..=10_000)?;
    (0..count).map(|_| parse_event(input)).collect()
}

fn parse_event(input: &mut Input) -> Parsed<Event> {
    Ok(match input.one_of("an event", &["request", "play", "waiting"])? {
        "request" => Event::Request { disc: input.number("a record's number", 0..=9_999)? },
        "play" => Event::Play,
        _ => Event::Waiting,
    })
}
