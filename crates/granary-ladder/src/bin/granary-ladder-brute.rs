//! Make every climb, move by move, and count those that arrive.
//!
//! O(1.84ⁿ) time, O(n) memory.

fn solve(rungs: &[u8]) -> u64 {
    let top = rungs.len() + 1;
    let mut arrived = 0;
    let mut climbers = vec![0];
    while let Some(level) = climbers.pop() {
        for next in level + 1..=level + 3 {
            if next == top {
                arrived += 1;
            } else if rungs.get(next - 1) == Some(&b'o') {
                climbers.push(next);
            }
        }
    }
    arrived
}

fn main() {
    granary_ladder::run(solve);
}
