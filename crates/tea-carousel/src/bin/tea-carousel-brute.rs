//! Look at every tin in turn.
//!
//! O(n) time for each request; O(1) extra memory.

fn solve(tins: &[u32], wanted: u32) -> Option<usize> {
    tins.iter().position(|&code| code == wanted)
}

fn main() {
    tea_carousel::run(solve);
}
