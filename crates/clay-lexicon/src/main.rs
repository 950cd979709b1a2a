//! Topological sort, on rules read from neighbouring words: their first difference puts one letter
//! before another, and says nothing else. Kahn's algorithm then takes the least free letter each
//! time. The order is unique if there is never a choice.
//!
//! O(s log A) time for s letters in all, and O(A²) memory for an alphabet of A.

use std::collections::{BTreeMap, BTreeSet};

use clay_lexicon::Alphabet;

fn solve(words: &[String]) -> Option<Alphabet> {
    // For each letter that is not placed yet, the unplaced letters that must come before it.
    let mut waits_for: BTreeMap<char, BTreeSet<char>> = BTreeMap::new();
    for letter in words.iter().flat_map(|word| word.chars()) {
        waits_for.entry(letter).or_default();
    }
    for pair in words.windows(2) {
        match pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
            Some((earlier, later)) => {
                waits_for.entry(later).or_default().insert(earlier);
            }
            None if pair[0].len() > pair[1].len() => return None,
            None => {}
        }
    }

    let mut alphabet = Alphabet { letters: String::new(), is_unique: true };
    while !waits_for.is_empty() {
        let mut free = waits_for.iter().filter(|(_, earlier)| earlier.is_empty());
        // If no letter is free, the rules have a cycle.
        let (&letter, _) = free.next()?;
        alphabet.is_unique &= free.next().is_none();
        alphabet.letters.push(letter);
        waits_for.remove(&letter);
        for earlier in waits_for.values_mut() {
            earlier.remove(&letter);
        }
    }
    Some(alphabet)
}

fn main() {
    clay_lexicon::run(solve);
}
