//! Prefix and suffix products. The cards that show are a prefix and a suffix of the row, so work
//! out the product of every prefix and of every suffix, and multiply one of each. Nothing is
//! divided, so zeros and factors of the modulus need no care.
//!
//! O(n) time and memory.

fn solve(cards: &[u64], width: usize, spaces: u64) -> Vec<u64> {
    let count = cards.len();
    // `prefix[i]` is the product of `cards[..i]`, and `suffix[i]` that of `cards[i..]`.
    let mut prefix = vec![1; count + 1];
    let mut suffix = vec![1; count + 1];
    for index in 0..count {
        prefix[index + 1] = prefix[index] * cards[index] % spaces;
    }
    for index in (0..count).rev() {
        suffix[index] = suffix[index + 1] * cards[index] % spaces;
    }
    (0..=count - width).map(|start| prefix[start] * suffix[start + width] % spaces).collect()
}

fn main() {
    covered_cards::run(solve);
}
