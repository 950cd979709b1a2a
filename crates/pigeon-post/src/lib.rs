//! Pigeon Post: many notes travel as one message, and must come out the same.

mod promise;

use kit::{Input, Parsed};

/// The characters of a note.
pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz0123456789#,.:-";
const MAX_NOTES: usize = 100;
const MAX_LENGTH: usize = 1_000;

/// Turns a list of notes into one message, and a message into its notes.
pub trait Post {
    /// It needs to remember nothing between calls.
    fn new() -> Self;

    /// The message for `notes`: for each note, its length, a `#`, and the note itself.
    fn encode(&mut self, notes: &[String]) -> String;

    /// The notes, in order, that `encode` would turn into `message`.
    fn decode(&mut self, message: &str) -> Vec<String>;
}

enum Request {
    Encode(Vec<String>),
    Decode(String),
}

/// One object is made, and then gets a call of `encode` or `decode` for each request, in order.
pub fn run<T: Post>() {
    let requests = kit::read(parse);
    let mut post = T::new();
    let mut lines = Vec::new();
    for request in requests {
        lines.push(match request {
            Request::Encode(notes) => format!("\"{}\"", post.encode(&notes)),
            Request::Decode(message) => {
                let notes = post.decode(&message);
                let quoted = notes.iter().map(|note| format!("\"{note}\""));
                kit::spaced([notes.len().to_string()].into_iter().chain(quoted))
            }
        });
    }
    kit::print_lines(lines);
}

fn parse(input: &mut Input) -> Parsed<Vec<Request>> {
    let count = input.number("the number of calls", 1..=10)?;
    (0..count).map(|_| parse_request(input)).collect()
}

fn parse_request(input: &mut Input) -> Parsed<Request> {
    if input.one_of("a call", &["encode", "decode"])? == "encode" {
        let count = input.number("the number of notes", 0..=MAX_NOTES)?;
        let notes = (0..count).map(|_| parse_quoted(input, "a note", MAX_LENGTH));
        return Ok(Request::Encode(notes.collect::<Parsed<_>>()?));
    }
    let message = parse_quoted(input, "a message", MAX_NOTES * (MAX_LENGTH + "1000#".len()))?;
    let is_legal = promise::is_message(&message, MAX_NOTES, MAX_LENGTH);
    input.require(is_legal, "the message for up to 100 notes of up to 1,000 characters")?;
    Ok(Request::Decode(message))
}

fn parse_quoted(input: &mut Input, what: &str, longest: usize) -> Parsed<String> {
    let word = input.word(what, 2..=longest + 2, &format!("\"{ALPHABET}"))?;
    match word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) if !text.contains('"') => Ok(text.to_string()),
        _ => Err(input.error(format!("{what} between two double quotes"))),
    }
}
