//! Longest increasing subsequence, by dynamic programming. Only the last score of a subsequence
//! decides what may follow it. So find the longest one that ends at each index: it extends the best
//! one that ends at an earlier, smaller score.
//!
//! O(n²) time; O(n) memory.

fn solve(scores: &[i32]) -> usize {
    let mut ending_at = vec![1; scores.len()];
    for last in 0..scores.len() {
        for prev in 0..last {
            if scores[prev] < scores[last] {
                ending_at[last] = ending_at[last].max(ending_at[prev] + 1);
            }
        }
    }
    ending_at.into_iter().max().unwrap_or(0)
}

fn main() {
    score_album::run(solve);
}
