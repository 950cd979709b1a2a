//! Permutations with duplicates, by backtracking. Choose a letter for each place, and not a flag:
//! then no signal is built twice. Trying the letters alphabetically gives the signals in order, and
//! no branch is a dead end.
//!
//! O(s · n · k) time for s signals and k different letters; O(n) memory besides the answer.

use std::collections::BTreeMap;

/// The flags of one letter that are not hoisted yet.
struct Pile {
    letter: char,
    left: usize,
}

fn solve(flags: &str) -> Vec<String> {
    let mut counts = BTreeMap::new();
    for letter in flags.chars() {
        *counts.entry(letter).or_insert(0) += 1;
    }
    let mut piles: Vec<_> =
        counts.into_iter().map(|(letter, left)| Pile { letter, left }).collect();

    let mut signals = Vec::new();
    complete(&mut String::new(), &mut piles, &mut signals);
    signals
}

/// Adds every signal that starts with `hoisted`, and leaves `hoisted` and `piles` as they were.
fn complete(hoisted: &mut String, piles: &mut [Pile], signals: &mut Vec<String>) {
    if piles.iter().all(|pile| pile.left == 0) {
        signals.push(hoisted.clone());
        return;
    }
    for index in 0..piles.len() {
        if piles[index].left > 0 {
            piles[index].left -= 1;
            hoisted.push(piles[index].letter);
            complete(hoisted, piles, signals);
            hoisted.pop();
            piles[index].left += 1;
        }
    }
}

fn main() {
    signal_hoists::run(solve);
}
