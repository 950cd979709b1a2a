//! For each gig as the first to be played, try every later gig as the second.
//!
//! O(n²) time, O(n) memory.

use std::cmp::Reverse;

use wedding_band::{Gig, Season};

fn solve(mut gigs: Vec<Gig>) -> Season {
    gigs.sort_unstable_by_key(|gig| gig.start);
    let nothing = (0, Reverse(0));
    let mut opening_with = vec![nothing; gigs.len()];
    for (first, gig) in gigs.iter().enumerate().rev() {
        let seconds = (0..gigs.len()).filter(|&second| gigs[second].start >= gig.end);
        let (pay, played) = seconds.map(|second| opening_with[second]).max().unwrap_or(nothing);
        opening_with[first] = (pay + gig.fee, Reverse(played.0 + 1));
    }
    let (pay, Reverse(played)) = opening_with.into_iter().max().unwrap_or(nothing);
    Season { pay, played }
}

fn main() {
    wedding_band::run(solve);
}
