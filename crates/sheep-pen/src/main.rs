//! Dynamic programming, take or skip, on a circle. The rail that closes the ring needs the first
//! post or the last renewed. Either choice leaves a straight fence, where all that matters of the
//! earlier posts is whether the latest was renewed.
//!
//! O(n) time, O(1) memory.

/// The least cost for the rails between these posts, as a straight fence.
fn straight(costs: &[u64]) -> u64 {
    // The least cost so far, if the latest post is kept and if it is renewed.
    let (mut kept, mut renewed) = (0, 0);
    for &cost in costs {
        (kept, renewed) = (renewed, cost + u64::min(kept, renewed));
    }
    kept.min(renewed)
}

fn solve(costs: &[u64]) -> u64 {
    let last = costs.len() - 1;
    let first_renewed = costs[0] + straight(&costs[1..]);
    let last_renewed = costs[last] + straight(&costs[..last]);
    first_renewed.min(last_renewed)
}

fn main() {
    sheep_pen::run(solve);
}
