//! For each day of sale, try every earlier day of purchase, after the best deals that end in time.
//!
//! O(n²) time, O(n) memory.

fn solve(prices: &[i64], feed: i64) -> i64 {
    // `best[days]` is the most that deals within the first `days` days can make.
    let mut best = vec![0; prices.len() + 1];
    for (sale, &price) in prices.iter().enumerate() {
        best[sale + 1] = best[sale];
        for (purchase, &paid) in prices[..sale].iter().enumerate() {
            let profit = price - paid - feed * (sale - purchase) as i64;
            best[sale + 1] = best[sale + 1].max(best[purchase.saturating_sub(1)] + profit);
        }
    }
    best[prices.len()]
}

fn main() {
    calf_dealer::run(solve);
}
