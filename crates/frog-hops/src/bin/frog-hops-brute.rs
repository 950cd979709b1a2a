//! Try both directions for every hop.
//!
//! O(2ⁿ) time; O(n) memory.

fn solve(hops: &[i32], target: i32) -> u64 {
    match hops {
        [] => u64::from(target == 0),
        [hop, rest @ ..] => solve(rest, target - hop) + solve(rest, target + hop),
    }
}

fn main() {
    frog_hops::run(solve);
}
