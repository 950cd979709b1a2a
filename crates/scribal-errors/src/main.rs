//! BFS over words, with wildcard buckets in place of a list of edges. Put a `*` over one letter of
//! a word, or into one of its gaps: two words are one error apart just when they share such a
//! pattern.
//!
//! O(n L²) time and memory, for words of up to L letters.

use std::collections::{HashMap, VecDeque};

fn patterns(word: &str) -> Vec<String> {
    let over_letter = (0..word.len()).map(|at| [&word[..at], &word[at + 1..]].join("*"));
    let into_gap = (0..=word.len()).map(|at| [&word[..at], &word[at..]].join("*"));
    over_letter.chain(into_gap).collect()
}

fn solve(spellings: &[String]) -> Vec<Option<u32>> {
    let mut buckets: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, spelling) in spellings.iter().enumerate() {
        for pattern in patterns(spelling) {
            buckets.entry(pattern).or_default().push(index);
        }
    }
    let mut fewest = vec![None; spellings.len()];
    fewest[0] = Some(0);
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((index, copyings)) = queue.pop_front() {
        for pattern in patterns(&spellings[index]) {
            // One visit finds all of a bucket's words, so the bucket can go.
            for next in buckets.remove(&pattern).unwrap_or_default() {
                if fewest[next].is_none() {
                    fewest[next] = Some(copyings + 1);
                    queue.push_back((next, copyings + 1));
                }
            }
        }
    }
    fewest
}

fn main() {
    scribal_errors::run(solve);
}
