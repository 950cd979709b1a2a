//! Libraries with very many marks that begin alike, with very long marks, and with near misses.

use shelf_marks::Event::{self, Add, Count};
use testgen::Gen;

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

fn generate(gen: &mut Gen) {
    let shape = gen.shape::<fn(&mut Gen) -> Vec<Event>>(&[
        one_subject,
        descending,
        |gen| related(gen, ALPHABET, 100_000),
        |gen| related(gen, "ab", 25),
        |gen| related(gen, "az", 5),
        |gen| related(gen, ALPHABET, 10),
        one_mark,
        nothing_shared,
    ]);
    let events = shape(gen);
    gen.line([events.len()]);
    for event in &events {
        gen.line(match event {
            Add(mark) => ["add", mark],
            Count(word) => ["count", word],
        });
    }
}

/// Every reader asks about every book, and books keep arriving, so that no answer lasts.
fn one_subject(gen: &mut Gen) -> Vec<Event> {
    let count = gen.length(1, 12, 200_000);
    let event = |time| match time < count / 4 || time % 6 == 1 {
        true => Add(format!("m{}", gen.word(4, ALPHABET))),
        false => Count("m".to_string()),
    };
    (0..count).map(event).collect()
}

/// Nearly all events are books, each of which belongs at the front of a sorted list.
fn descending(gen: &mut Gen) -> Vec<Event> {
    let count = gen.length(1, 12, 200_000);
    let mut words: Vec<_> = (0..count).map(|index| gen.word(2 + index % 2, ALPHABET)).collect();
    words.sort_unstable();
    let asks_every = gen.grow(2, 3, 100);
    let event = |(time, word): (usize, String)| match (time + 1) % asks_every {
        0 => Count(word[..1].to_string()),
        _ => Add(word),
    };
    words.into_iter().rev().enumerate().map(event).collect()
}

/// Words of up to `longest` letters. Readers mostly ask for the beginning of an earlier mark,
/// and some for a word that leaves it, or goes past its end.
fn related(gen: &mut Gen, alphabet: &str, longest: usize) -> Vec<Event> {
    let count = gen.length(1, 12, 200_000);
    let longest = gen.grow(1, 4, longest);
    let mut letters_left = 500_000;
    let mut marks = vec![gen.word(longest, alphabet)];
    letters_left -= longest;
    let mut events = vec![Add(marks[0].clone())];
    while events.len() < count && letters_left > 0 {
        let adds = gen.chance(0.5);
        let length = gen.int(1..=longest).min(letters_left);
        let mut word = if adds && gen.chance(0.5) { String::new() } else { gen.pick(&marks) };
        word.truncate(length - usize::from(gen.chance(0.2)));
        word += &gen.word(length - word.len(), alphabet);
        letters_left -= length;
        if adds {
            marks.push(word.clone());
        }
        events.push(if adds { Add(word) } else { Count(word) });
    }
    events
}

/// The greatest answer: every event but the last is a book with the same mark.
fn one_mark(gen: &mut Gen) -> Vec<Event> {
    let mark = gen.word(2, ALPHABET);
    let mut events = Vec::new();
    for _ in 1..gen.length(1, 12, 200_000) {
        events.push(Add(mark.clone()));
    }
    events.push(Count(mark));
    events
}

/// The most prefixes: nearly all the letters go to five marks that differ from the start.
fn nothing_shared(gen: &mut Gen) -> Vec<Event> {
    let length = gen.length(1, 4, 99_999);
    let mut events = Vec::new();
    for first in ["a", "b", "c", "y", "z"] {
        events.push(Add(format!("{first}{}", gen.word(length - 1, ALPHABET))));
    }
    events.push(Count("z".to_string()));
    events
}

fn main() {
    testgen::run(generate);
}
