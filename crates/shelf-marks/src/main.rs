//! Keep the marks in a trie, or prefix tree, which has a node for each distinct prefix. If every
//! node counts the books whose marks pass through it, a question is one walk down from the root.
//!
//! O(L) time for a word of L letters; at most one node for each letter added.

use shelf_marks::Event;

/// The books whose marks begin with the letters on the way to this node.
#[derive(Default)]
struct Subject {
    books: usize,
    narrower: [Option<Box<Subject>>; 26],
}

impl Subject {
    fn add(&mut self, mark: &str) {
        let mut subject = self;
        for letter in letters(mark) {
            subject = subject.narrower[letter].get_or_insert_default();
            subject.books += 1;
        }
    }

    fn count(&self, word: &str) -> usize {
        let mut subject = self;
        for letter in letters(word) {
            let Some(narrower) = &subject.narrower[letter] else { return 0 };
            subject = narrower;
        }
        subject.books
    }
}

/// Each letter's place in the alphabet.
fn letters(word: &str) -> impl Iterator<Item = usize> + '_ {
    word.bytes().map(|letter| usize::from(letter - b'a'))
}

fn solve(events: &[Event]) -> Vec<usize> {
    let mut library = Subject::default();
    let mut answers = Vec::new();
    for event in events {
        match event {
            Event::Add(mark) => library.add(mark),
            Event::Count(word) => answers.push(library.count(word)),
        }
    }
    answers
}

fn main() {
    shelf_marks::run(solve);
}
