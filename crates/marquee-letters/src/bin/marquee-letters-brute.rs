//! The old letters that are not removed become, in order, the new letters that are not added.
//! Choose each old letter's partner in every possible way, and price the pairing as a whole.
//!
//! Exponential time, with C(n + m, n) pairings; O(n) memory.

use marquee_letters::Fees;

fn solve(old: &[u8], new: &[u8], fees: Fees) -> u64 {
    let price = |pairs: &[(usize, usize)]| {
        let added = new.len() - pairs.len();
        let removed = old.len() - pairs.len();
        let replaced = pairs.iter().filter(|&&(from, to)| old[from] != new[to]).count();
        added as u64 * fees.add + removed as u64 * fees.remove + replaced as u64 * fees.replace
    };
    cheapest(&mut Vec::new(), (old.len(), new.len()), &price)
}

/// The least price of `pairs` together with any further pairs before these two positions.
fn cheapest(
    pairs: &mut Vec<(usize, usize)>,
    (old_end, new_end): (usize, usize),
    price: &impl Fn(&[(usize, usize)]) -> u64,
) -> u64 {
    let mut least = price(pairs);
    for from in 0..old_end {
        for to in 0..new_end {
            pairs.push((from, to));
            least = least.min(cheapest(pairs, (from, to), price));
            pairs.pop();
        }
    }
    least
}

fn main() {
    marquee_letters::run(solve);
}
