//! Build every row of stones in every order, and let a set remove those that differ only in order.
//!
//! O(ng · 2ᵍ) time for a gap of g, and O(g²) memory besides the answer.

use std::collections::BTreeSet;

use rampart_gap::Pile;

fn try_rows(piles: &[Pile], gap: u32, row: &[u32], fillings: &mut BTreeSet<Vec<u32>>) {
    if gap == 0 {
        let mut filling = row.to_vec();
        filling.sort_unstable_by(|a, b| b.cmp(a));
        fillings.insert(filling);
    }
    for pile in piles.iter().filter(|pile| pile.length <= gap) {
        let used = row.iter().filter(|&&length| length == pile.length).count();
        if used < pile.stock as usize {
            try_rows(piles, gap - pile.length, &[row, &[pile.length]].concat(), fillings);
        }
    }
}

fn solve(piles: &[Pile], gap: u32) -> Vec<Vec<u32>> {
    let mut fillings = BTreeSet::new();
    try_rows(piles, gap, &[], &mut fillings);
    fillings.into_iter().rev().collect()
}

fn main() {
    rampart_gap::run(solve);
}
