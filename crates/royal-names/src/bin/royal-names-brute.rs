//! Keep a pile for each ruler so far. Each tablet gathers every pile with which it shares a name.
//!
//! O(s² log s) time and O(s) memory, for s names in all.

use std::collections::BTreeSet;

use royal_names::Ruler;

fn solve(tablets: &[Vec<String>]) -> Vec<Ruler> {
    // The names of each pile, and its number of tablets.
    let mut piles: Vec<(BTreeSet<&String>, usize)> = Vec::new();
    for tablet in tablets {
        let (mut names, mut count): (BTreeSet<_>, _) = (tablet.iter().collect(), 1);
        piles.retain(|(other_names, other_count)| {
            let is_shared = tablet.iter().any(|name| other_names.contains(name));
            if is_shared {
                names.extend(other_names);
                count += other_count;
            }
            !is_shared
        });
        piles.push((names, count));
    }
    piles.sort();
    let ruler = |(names, tablets): (BTreeSet<&String>, usize)| {
        let heading = names.first().expect("a tablet has a name").to_string();
        Ruler { heading, names: names.len(), tablets }
    };
    piles.into_iter().map(ruler).collect()
}

fn main() {
    royal_names::run(solve);
}
