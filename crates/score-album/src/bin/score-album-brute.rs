//! Try every choice: take each card out, or keep it if it beats the last one kept.
//!
//! O(2ⁿ) time; O(n) memory.

fn most_kept(scores: &[i32], last_kept: Option<i32>) -> usize {
    let Some((&score, rest)) = scores.split_first() else { return 0 };
    let without = most_kept(rest, last_kept);
    if last_kept.is_some_and(|last| last >= score) {
        return without;
    }
    without.max(1 + most_kept(rest, Some(score)))
}

fn solve(scores: &[i32]) -> usize {
    most_kept(scores, None)
}

fn main() {
    score_album::run(solve);
}
