//! Greedy from the smallest value, over a map of counts. The lowest stamp can only begin a group,
//! so begin one with it whenever that is possible. A value that is missing blocks every group that
//! would cross it, so skip those starts.
//!
//! O(n log n) time: each look at a value uses a stamp, or is in the one failed walk that passes it.
//! O(n) memory.

use std::collections::BTreeMap;

fn solve(values: &[u32], size: u32) -> usize {
    let mut left: BTreeMap<u32, usize> = BTreeMap::new();
    for &value in values {
        *left.entry(value).or_default() += 1;
    }
    let starts: Vec<u32> = left.keys().copied().collect();

    let mut sets = 0;
    // The latest value found to have no stamp left. No more groups can start at or below it.
    let mut missing = 0;
    for start in starts {
        while start > missing {
            let set = start..start + size;
            match set.clone().find(|value| left.get(value).is_none_or(|&count| count == 0)) {
                Some(value) => missing = value,
                None => {
                    left.range_mut(set).for_each(|(_, count)| *count -= 1);
                    sets += 1;
                }
            }
        }
    }
    sets
}

fn main() {
    stamp_sets::run(solve);
}
