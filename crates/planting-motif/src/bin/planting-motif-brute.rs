//! Compare the motif with the row at every place.
//!
//! O(n·m) time, O(1) memory.

fn solve(row: &str, motif: &str) -> usize {
    (0..row.len()).filter(|&place| row[place..].starts_with(motif)).count()
}

fn main() {
    planting_motif::run(solve);
}
