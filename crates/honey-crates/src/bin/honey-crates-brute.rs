//! Test each gap by comparing the hives on its two sides. Then find the most crates for each
//! suffix, by trying every end for its first crate.
//!
//! O(n²) expected time, O(n) memory.

use std::collections::HashSet;

fn solve(hives: &[u32], fewest: usize) -> Vec<usize> {
    let count = hives.len();
    let splits_no_hive = |gap: usize| {
        let before: HashSet<_> = hives[..gap].iter().collect();
        hives[gap..].iter().all(|hive| !before.contains(hive))
    };
    let may_cut: Vec<bool> = (0..=count).map(splits_no_hive).collect();

    // `None` is less than any number, and stands for a suffix that cannot be packed.
    let mut most: Vec<Option<usize>> = vec![None; count + 1];
    let mut first_end = vec![count; count];
    most[count] = Some(0);
    for start in (0..count).rev() {
        for end in (start + fewest..=count).filter(|&end| may_cut[end]) {
            let crates = most[end].map(|crates| crates + 1);
            if crates > most[start] {
                (most[start], first_end[start]) = (crates, end);
            }
        }
    }

    let mut sizes = Vec::new();
    let mut start = 0;
    while start < count {
        sizes.push(first_end[start] - start);
        start = first_end[start];
    }
    sizes
}

fn main() {
    honey_crates::run(solve);
}
