//! From every day, look ahead until a price is higher.
//!
//! O(n²) time; O(1) memory beyond the answer.

fn solve(prices: &[u32]) -> Vec<usize> {
    let wait = |day: usize| prices[day..].iter().position(|&price| price > prices[day]);
    (0..prices.len()).map(|day| wait(day).unwrap_or(0)).collect()
}

fn main() {
    saffron_prices::run(solve);
}
