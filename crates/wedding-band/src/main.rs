//! Weighted interval scheduling: dynamic programming over the gigs in order of their ends. The last
//! gig is either skipped or played. If it is played, those that can come before it are a prefix of
//! that order, which a binary search finds.
//!
//! O(n log n) time, O(n) memory.

use std::cmp::{max_by_key, Reverse};

use wedding_band::{Gig, Season};

fn solve(mut gigs: Vec<Gig>) -> Season {
    gigs.sort_unstable_by_key(|gig| gig.end);
    // `best[count]` is the best choice that uses only the first `count` gigs.
    let mut best = vec![Season { pay: 0, played: 0 }];
    for (index, gig) in gigs.iter().enumerate() {
        let before = best[gigs.partition_point(|earlier| earlier.end <= gig.start)];
        let with_it = Season { pay: before.pay + gig.fee, played: before.played + 1 };
        best.push(max_by_key(best[index], with_it, |season| (season.pay, Reverse(season.played))));
    }
    best[gigs.len()]
}

fn main() {
    wedding_band::run(solve);
}
