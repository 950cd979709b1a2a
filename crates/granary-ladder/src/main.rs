//! Dynamic programming, counting by the last move. A climb reaches a level from one of the three
//! below it, so its count is the sum of their counts. A cracked rung has a count of 0.
//!
//! O(n) time and memory.

fn solve(rungs: &[u8]) -> u64 {
    // Level 0 is the ground, and rung `i` is level `i + 1`.
    let top = rungs.len() + 1;
    let mut ways = vec![0; top + 1];
    ways[0] = 1;
    for level in 1..=top {
        if level == top || rungs[level - 1] == b'o' {
            ways[level] = ways[level.saturating_sub(3)..level].iter().sum();
        }
    }
    ways[top]
}

fn main() {
    granary_ladder::run(solve);
}
