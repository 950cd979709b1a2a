//! Backtracking over combinations. Sort the piles from the longest down, and never go back to an
//! earlier pile: then each filling is built in one order only, and they come out as required.
//!
//! O((n + g) · P) time, where P ≤ 81,156 counts the sets of stones no longer than the gap g.
//! O(n + g) memory besides the answer.

use std::cmp::Reverse;

use rampart_gap::Pile;

/// Adds every way to fill the rest of the gap from `piles`, after the stones that are `laid`.
fn fill(piles: &mut [Pile], gap: u32, laid: &mut Vec<u32>, fillings: &mut Vec<Vec<u32>>) {
    if gap == 0 {
        fillings.push(laid.clone());
        return;
    }
    for index in 0..piles.len() {
        let Pile { length, stock } = piles[index];
        if length <= gap && stock > 0 {
            piles[index].stock -= 1;
            laid.push(length);
            fill(&mut piles[index..], gap - length, laid, fillings);
            laid.pop();
            piles[index].stock += 1;
        }
    }
}

fn solve(piles: &[Pile], gap: u32) -> Vec<Vec<u32>> {
    let mut piles = piles.to_vec();
    piles.sort_unstable_by_key(|pile| Reverse(pile.length));
    let mut fillings = Vec::new();
    fill(&mut piles, gap, &mut Vec::new(), &mut fillings);
    fillings
}

fn main() {
    rampart_gap::run(solve);
}
