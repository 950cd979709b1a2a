//! Sort, fix the smallest number of the trio, and find the other two with two pointers. In sorted
//! order a sum that is too small rules out `left`, and one that is too large rules out `right`.
//! Equal numbers are neighbours, so skipping them avoids duplicate trios.
//!
//! O(n²) time; O(1) memory besides the answer.

use std::cmp::Ordering;

fn solve(mut charges: Vec<i32>) -> Vec<Vec<i32>> {
    charges.sort_unstable();
    let mut trios = Vec::new();

    for (index, &first) in charges.iter().enumerate() {
        if index > 0 && first == charges[index - 1] {
            continue;
        }
        let (mut left, mut right) = (index + 1, charges.len() - 1);
        while left < right {
            match (first + charges[left] + charges[right]).cmp(&0) {
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => {
                    let second = charges[left];
                    trios.push(vec![first, second, charges[right]]);
                    while left < right && charges[left] == second {
                        left += 1;
                    }
                }
            }
        }
    }
    trios
}

fn main() {
    neutral_dust::run(solve);
}
