//! Minimax with memoisation. The player to move gets all the apples that are left, less what the
//! other gets after this move. That depends only on the first basket left and on the record.
//!
//! O(n³) time; O(n²) memory.

use std::collections::HashMap;

type Memo = HashMap<(usize, usize), u32>;

/// The most that the player to move can get from the baskets at `start` and after it.
fn best(suffix_sums: &[u32], start: usize, record: usize, memo: &mut Memo) -> u32 {
    if start + 2 * record >= suffix_sums.len() {
        return suffix_sums[start];
    }
    if let Some(&apples) = memo.get(&(start, record)) {
        return apples;
    }
    let mut most = 0;
    for taken in 1..=2 * record {
        let other_gets = best(suffix_sums, start + taken, record.max(taken), memo);
        most = most.max(suffix_sums[start] - other_gets);
    }
    memo.insert((start, record), most);
    most
}

fn solve(baskets: &[u32]) -> u32 {
    let mut suffix_sums = baskets.to_vec();
    for index in (1..baskets.len()).rev() {
        suffix_sums[index - 1] += suffix_sums[index];
    }
    best(&suffix_sums, 0, 1, &mut Memo::new())
}

fn main() {
    apple_baskets::run(solve);
}
