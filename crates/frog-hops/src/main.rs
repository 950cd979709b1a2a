//! Count subset sums, as in a 0/1 knapsack. If the hops to the right add up to `goal`, the frog
//! ends at `goal - (total - goal)`. So count the subsets whose sum is `(total + target) / 2`.
//!
//! O(n·m) time and O(m) memory, where m is the total length of the hops.

fn solve(hops: &[i32], target: i32) -> u64 {
    let total: i32 = hops.iter().sum();
    if target.abs() > total || (total + target) % 2 != 0 {
        return 0;
    }
    let goal = ((total + target) / 2) as usize;

    // `ways[sum]` is the number of subsets of the hops so far that add up to `sum`.
    let mut ways = vec![0; goal + 1];
    ways[0] = 1;
    for &hop in hops {
        let hop = hop as usize;
        // Downwards, so that each hop is used at most once.
        for sum in (hop..=goal).rev() {
            ways[sum] += ways[sum - hop];
        }
    }
    ways[goal]
}

fn main() {
    frog_hops::run(solve);
}
