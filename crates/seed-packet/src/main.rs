//! The Boyer-Moore majority vote. Throw away seeds in pairs of different kinds. A pair holds at
//! most one seed of the main kind, so that kind is the one left at the end. The seeds that wait for
//! a partner are all of one kind, so a candidate and a count describe them.
//!
//! O(n) time; O(1) memory.

fn solve(seeds: &[u32]) -> u32 {
    let (mut candidate, mut count) = (seeds[0], 0);
    for &kind in seeds {
        if count == 0 {
            candidate = kind;
        }
        count += if kind == candidate { 1 } else { -1 };
    }
    candidate
}

fn main() {
    seed_packet::run(solve);
}
