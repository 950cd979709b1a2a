//! Sort the tray, and look for a run of odd length.
//!
//! O(n log n) time, O(n) memory.

fn solve(designs: &[u32]) -> Option<u32> {
    let mut sorted = designs.to_vec();
    sorted.sort_unstable();
    sorted.chunk_by(|a, b| a == b).find(|run| run.len() % 2 == 1).map(|run| run[0])
}

fn main() {
    earring_tray::run(solve);
}
