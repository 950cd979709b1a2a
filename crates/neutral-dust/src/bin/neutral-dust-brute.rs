//! Try every three grains, and let a set remove the duplicate trios.
//!
//! O(n³) sums; the set takes as much memory as the answer.

use std::collections::HashSet;

fn solve(charges: Vec<i32>) -> Vec<Vec<i32>> {
    let mut trios = HashSet::new();
    for (i, &first) in charges.iter().enumerate() {
        for (j, &second) in charges.iter().enumerate().skip(i + 1) {
            for &third in &charges[j + 1..] {
                if first + second + third == 0 {
                    let mut trio = vec![first, second, third];
                    trio.sort_unstable();
                    trios.insert(trio);
                }
            }
        }
    }
    trios.into_iter().collect()
}

fn main() {
    neutral_dust::run(solve);
}
