//! Dynamic programming over states. Each evening the stall holds a calf, is dirty from that
//! day's sale, or is clean. The future depends on nothing else, so keep the best balance for each.
//!
//! O(n) time, O(1) memory.

/// Far below any real balance, and safe to subtract from.
const IMPOSSIBLE: i64 = i64::MIN / 2;

fn solve(prices: &[i64], feed: i64) -> i64 {
    let (mut holding, mut dirty, mut clean) = (IMPOSSIBLE, IMPOSSIBLE, 0);
    for &price in prices {
        let fed = holding - feed;
        (holding, dirty, clean) = (fed.max(clean - price), fed + price, clean.max(dirty));
    }
    clean.max(dirty)
}

fn main() {
    calf_dealer::run(solve);
}
