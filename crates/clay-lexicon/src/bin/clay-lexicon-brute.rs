//! Try every order of the letters, and see whether it leaves the words sorted.
//!
//! O(A! · sA) time for s letters in all and an alphabet of A. It keeps every order that fits.

use std::collections::BTreeSet;

use clay_lexicon::Alphabet;

fn try_orders(words: &[String], letters: &BTreeSet<char>, order: &str, fits: &mut Vec<String>) {
    if order.len() == letters.len() {
        let places = |word: &String| word.chars().map(|c| order.find(c)).collect::<Vec<_>>();
        if words.iter().map(places).is_sorted() {
            fits.push(order.to_string());
        }
    }
    for letter in letters.iter().filter(|&&letter| !order.contains(letter)) {
        try_orders(words, letters, &format!("{order}{letter}"), fits);
    }
}

fn solve(words: &[String]) -> Option<Alphabet> {
    let mut fits = Vec::new();
    try_orders(words, &words.concat().chars().collect(), "", &mut fits);
    Some(Alphabet { letters: fits.first()?.clone(), is_unique: fits.len() == 1 })
}

fn main() {
    clay_lexicon::run(solve);
}
