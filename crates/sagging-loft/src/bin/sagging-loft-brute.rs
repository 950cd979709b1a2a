//! Put each sack on either side, in every way, and compare the sides at the end.
//!
//! O(2ⁿ) time, O(n) memory.

fn fewest(weights: &[usize], east: usize, west: usize) -> Option<usize> {
    let Some((&weight, others)) = weights.split_first() else {
        return (east == west).then_some(0);
    };
    let left = fewest(others, east + weight, west);
    let carried = fewest(others, east, west + weight).map(|sacks| sacks + 1);
    left.into_iter().chain(carried).min()
}

fn solve(weights: &[usize]) -> Option<usize> {
    fewest(weights, 0, 0)
}

fn main() {
    sagging_loft::run(solve);
}
