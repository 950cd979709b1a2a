//! A trie, searched depth first. A letter leads to one child, and a `?` to all of them. Each node
//! counts the words that have its prefix, which answers a `*` at once.
//!
//! O(L) time to add a word of L letters, and O(5ᵏ · L) to count with k question marks.

use worn_stones::WordList;

#[derive(Default)]
struct Trie {
    children: [Option<Box<Trie>>; 5],
    ends_word: bool,
    /// The words that end here or below.
    words: usize,
}

impl Trie {
    fn fits(&self, signs: &[u8]) -> usize {
        match signs {
            [] => usize::from(self.ends_word),
            [b'*', ..] => self.words,
            [b'?', rest @ ..] => self.children.iter().flatten().map(|child| child.fits(rest)).sum(),
            [letter, rest @ ..] => {
                let child = &self.children[usize::from(letter - b'a')];
                child.as_ref().map_or(0, |child| child.fits(rest))
            }
        }
    }
}

impl WordList for Trie {
    fn new() -> Self {
        Trie::default()
    }

    fn add(&mut self, word: &str) {
        if self.fits(word.as_bytes()) > 0 {
            return;
        }
        let mut node = self;
        node.words += 1;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')].get_or_insert_default();
            node.words += 1;
        }
        node.ends_word = true;
    }

    fn count(&mut self, inscription: &str) -> usize {
        self.fits(inscription.as_bytes())
    }
}

fn main() {
    worn_stones::run::<Trie>();
}
