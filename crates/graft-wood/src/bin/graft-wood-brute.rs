//! Try every tree for the first cutting, then every tree far enough on for the next, and so on.
//!
//! Exponential time, O(m) memory.

fn solve(row: &[u8], wanted: &[u8], gap: usize) -> u32 {
    let Some((&variety, later)) = wanted.split_first() else { return 1 };
    let trees = (0..row.len()).filter(|&tree| row[tree] == variety);
    let counts = trees.map(|tree| solve(row.get(tree + gap + 1..).unwrap_or(&[]), later, gap));
    counts.fold(0, |sum, count| (sum + count) % 1_000_000_007)
}

fn main() {
    graft_wood::run(solve);
}
