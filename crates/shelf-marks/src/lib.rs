//! Shelf Marks: how many of the books so far have a mark that begins with a given word?

use kit::{Input, Parsed};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

/// Every word has at least one letter, and only letters from `a` to `z`.
#[derive(Debug)]
pub enum Event {
    /// A book with this mark arrives.
    Add(String),
    /// A reader asks how many books have a mark that begins with this word.
    Count(String),
}

/// `solve` gets the events, in order. It returns the answer to each `Count`.
pub fn run(solve: fn(&[Event]) -> Vec<usize>) {
    kit::print_lines(solve(&kit::read(parse)));
}

fn parse(input: &mut Input) -> Parsed<Vec<Event>> {
    let count = input.number("the number of events", 1..=200_000)?;
    let mut letters = 0;
    let mut events = Vec::new();
    for _ in 0..count {
        let kind = input.one_of("an event", &["add", "count"])?;
        let word = input.word("a word", 1..=100_000, ALPHABET)?;
        letters += word.len();
        input.require(letters <= 500_000, "at most 500000 letters in all")?;
        events.push(if kind == "add" { Event::Add(word) } else { Event::Count(word) });
    }
    Ok(events)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        let full = format!("add {}\n", "a".repeat(100_000)).repeat(5);
        for (text, message) in [
            ("1\nfind a".into(), "line 2: expected an event (add or count), found `find`"),
            (
                format!("6\n{full}count a"),
                "line 7: expected at most 500000 letters in all, found `a`",
            ),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
