//! Worn Stones: a word list that is searched with patterns.

use kit::{Input, Parsed};

/// A list of different words, in the letters `a` to `e`.
pub trait WordList {
    /// An empty list.
    fn new() -> Self;

    /// Puts `word` on the list, unless it is there already.
    fn add(&mut self, word: &str);

    /// How many words on the list match the pattern `inscription`. A `?` matches any one letter,
    /// and a final `*` matches any number of letters, even none.
    fn count(&mut self, inscription: &str) -> usize;
}

enum Request {
    Add(String),
    Count(String),
}

/// One list is made, and then gets a call of `add` or `count` for each request, in order.
pub fn run<T: WordList>() {
    let requests = kit::read(parse);
    let mut list = T::new();
    let mut answers = Vec::new();
    for request in requests {
        match request {
            Request::Add(word) => list.add(&word),
            Request::Count(inscription) => answers.push(list.count(&inscription)),
        }
    }
    kit::print_lines(answers);
}

fn parse(input: &mut Input) -> Parsed<Vec<Request>> {
    let mut requests = Vec::new();
    let (mut counts, mut twice_worn) = (0, 0);
    for _ in 0..input.number("the number of requests", 1..=50_000)? {
        if input.one_of("a request", &["add", "count"])? == "add" {
            requests.push(Request::Add(input.word("a word", 1..=8, "abcde")?));
        } else {
            counts += 1;
            input.require(counts <= 15_000, "at most 15000 requests to count")?;
            let inscription = parse_inscription(input)?;
            twice_worn += usize::from(inscription.matches('?').count() == 2);
            input.require(twice_worn <= 1500, "at most 1500 inscriptions with two worn signs")?;
            requests.push(Request::Count(inscription));
        }
    }
    Ok(requests)
}

fn parse_inscription(input: &mut Input) -> Parsed<String> {
    let inscription = input.word("an inscription", 1..=9, "abcde?*")?;
    let signs = inscription.strip_suffix('*').unwrap_or(&inscription);
    input.require(signs.len() <= 8 && !signs.contains('*'), "up to 8 signs, and then perhaps *")?;
    input.require(signs.matches('?').count() <= 2, "at most two worn signs")?;
    Ok(inscription)
}
