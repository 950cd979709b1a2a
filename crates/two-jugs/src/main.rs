//! Dynamic programming for the longest common subsequence. Each day that serves both jugs saves one
//! day, and the colours of those days come in the same order in both lists. For two prefixes, pair
//! their last coats if they are equal, and otherwise drop one or the other.
//!
//! O(n × m) time and memory.

fn solve(first: &[u8], second: &[u8]) -> usize {
    // `shared[i][j]` is the most coats that `first[..i]` and `second[..j]` can share.
    let mut shared = vec![vec![0; second.len() + 1]; first.len() + 1];
    for (i, first_coat) in first.iter().enumerate() {
        for (j, second_coat) in second.iter().enumerate() {
            shared[i + 1][j + 1] = if first_coat == second_coat {
                shared[i][j] + 1
            } else {
                shared[i][j + 1].max(shared[i + 1][j])
            };
        }
    }
    first.len() + second.len() - shared[first.len()][second.len()]
}

fn main() {
    two_jugs::run(solve);
}
