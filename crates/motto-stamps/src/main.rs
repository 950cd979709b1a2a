//! Dynamic programming over prefixes, with the words in a hash set. A prefix can be stamped if it
//! ends in a word, and the prefix before that word can be. Only 20 lengths of word need a look.
//!
//! O((n × L + k) × L) time for k words of up to L letters, O(n + k) memory.

use std::collections::HashSet;

use motto_stamps::Stamped;

const LONGEST_WORD: usize = 20;

fn solve(motto: &str, stamps: &[String]) -> Stamped {
    let words: HashSet<&str> = stamps.iter().map(String::as_str).collect();
    // `fewest[end]` presses spell `motto[..end]`, if any do.
    let mut fewest = vec![None; motto.len() + 1];
    fewest[0] = Some(0);
    let mut best = Stamped { letters: 0, presses: 0 };
    for end in 1..=motto.len() {
        let before_last = (end.saturating_sub(LONGEST_WORD)..end)
            .filter(|&start| words.contains(&motto[start..end]))
            .filter_map(|start| fewest[start])
            .min();
        if let Some(presses) = before_last {
            fewest[end] = Some(presses + 1);
            best = Stamped { letters: end, presses: presses + 1 };
        }
    }
    best
}

fn main() {
    motto_stamps::run(solve);
}
