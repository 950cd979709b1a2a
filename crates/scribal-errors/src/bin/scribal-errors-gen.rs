//! Spellings that grow out of one another: in a long chain, in a bush, or in a dense crowd.

use std::collections::{HashMap, HashSet};

use testgen::Gen;

const LETTERS: &str = "abcdef";

#[derive(Clone, Copy)]
enum Shape {
    /// Longest words, each next to just one earlier word, in a chain: the greatest answer.
    Chain,
    /// Each word is one error from any earlier one.
    Bush,
    /// Each word is one error from a recent one, so that chains are long and lengths wander.
    Drift,
    /// Any words from `a` to `d`: nearly all the short ones, with many ways to each.
    Crowd,
    /// Half of the words are two errors from an earlier one, and may be out of reach.
    Gaps,
}

/// The word with a letter changed, dropped or added. It may come out the same.
fn miscopy(gen: &mut Gen, word: &str, longest: usize) -> String {
    let mut copy = word.to_string();
    if copy.len() == longest || gen.chance(0.6) {
        copy.remove(gen.int(0..=copy.len() - 1));
        if !copy.is_empty() && gen.chance(0.3) {
            return copy;
        }
    }
    copy.insert_str(gen.int(0..=copy.len()), &gen.word(1, LETTERS));
    copy
}

fn chain(gen: &mut Gen, count: usize, length: usize) -> Vec<String> {
    let patterns = |word: &str| -> Vec<String> {
        (0..length).map(|at| [&word[..at], &word[at + 1..]].join("*")).collect()
    };
    let mut words = vec![gen.word(length, LETTERS)];
    let mut uses: HashMap<_, usize> = patterns(&words[0]).into_iter().map(|p| (p, 1)).collect();
    // The word to go on from. It steps back when the chain is boxed in.
    let (mut tip, mut failures) = (0, 0);
    while words.len() < count && failures < 500 {
        let (mut next, at) = (words[tip].clone(), gen.int(0..=length - 1));
        next.replace_range(at..=at, &gen.word(1, LETTERS));
        let own = patterns(&next);
        if own.iter().filter_map(|pattern| uses.get(pattern)).sum::<usize>() == 1 {
            for pattern in own {
                *uses.entry(pattern).or_default() += 1;
            }
            (tip, failures) = (words.len(), 0);
            words.push(next);
        } else {
            failures += 1;
            tip = tip.saturating_sub(usize::from(failures % 50 == 0));
        }
    }
    words
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Chain, Bush, Drift, Crowd, Gaps]);
    let count = gen.length(1, 10, 20_000);
    let longest = gen.grow(3, 4, 8);
    let mut words = chain(gen, if let Chain = shape { count } else { 1 }, longest);
    if let Crowd = shape {
        words[0] = gen.word(2, &LETTERS[..4]);
    }
    let mut seen: HashSet<String> = words.iter().cloned().collect();
    let mut failures = 0;
    while words.len() < count {
        let oldest = if let Drift = shape { words.len().saturating_sub(2 + failures) } else { 0 };
        let source = gen.pick(&words[oldest..]);
        let mut word = miscopy(gen, &source, longest);
        match shape {
            Crowd => {
                let length = gen.int(1..=longest);
                word = gen.word(length, &LETTERS[..4]);
            }
            Gaps if gen.chance(0.5) => word = miscopy(gen, &word, longest),
            _ => {}
        }
        failures += 1;
        if seen.insert(word.clone()) {
            words.push(word);
            failures = 0;
        }
    }
    gen.shuffle(&mut words[1..]);
    gen.line([words.len()]);
    gen.line(words);
}

fn main() {
    testgen::run(generate);
}
