//! Read each number below 2ⁿ as a choice of cards, and let a set remove the duplicate hands.
//!
//! O(n · 2ⁿ) expected time; the set takes as much memory as the answer.

use std::collections::HashSet;

fn solve(mut cards: Vec<i32>) -> Vec<Vec<i32>> {
    cards.sort_unstable();
    let mut hands = HashSet::new();
    for bits in 0..1_u32 << cards.len() {
        let chosen = (0..cards.len()).filter(|index| (bits >> index) & 1 == 1);
        hands.insert(chosen.map(|index| cards[index]).collect());
    }
    hands.into_iter().collect()
}

fn main() {
    card_hands::run(solve);
}
