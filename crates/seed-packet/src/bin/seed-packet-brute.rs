//! For each seed, count its kind in the whole packet.
//!
//! O(n²) time; O(1) extra memory.

fn solve(seeds: &[u32]) -> u32 {
    let copies = |kind: u32| seeds.iter().filter(|&&other| other == kind).count();
    let main_kind = seeds.iter().copied().find(|&kind| copies(kind) > seeds.len() / 2);
    main_kind.expect("the statement promises a main kind")
}

fn main() {
    seed_packet::run(solve);
}
