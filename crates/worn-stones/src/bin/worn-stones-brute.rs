//! Keep the words in a set, and compare each inscription with them all.
//!
//! O(n·L) time to count, for n words of L letters.

use std::collections::HashSet;

use worn_stones::WordList;

struct Words(HashSet<String>);

impl WordList for Words {
    fn new() -> Self {
        Words(HashSet::new())
    }

    fn add(&mut self, word: &str) {
        self.0.insert(word.to_string());
    }

    fn count(&mut self, inscription: &str) -> usize {
        let signs = inscription.trim_end_matches('*');
        let is_broken = signs.len() < inscription.len();
        let fits = |word: &&String| {
            (word.len() == signs.len() || (is_broken && word.len() > signs.len()))
                && signs.bytes().zip(word.bytes()).all(|(sign, own)| sign == b'?' || sign == own)
        };
        self.0.iter().filter(fits).count()
    }
}

fn main() {
    worn_stones::run::<Words>();
}
