//! Fill every bag that the money allows, and see if its change buys anything.
//!
//! Exponential time, O(n) memory.

fn count(prices: &[usize], kind: usize, change: usize) -> u64 {
    match prices.get(kind) {
        None => u64::from(prices.iter().all(|&price| price > change)),
        Some(price) => {
            (0..=change / price).map(|buns| count(prices, kind + 1, change - buns * price)).sum()
        }
    }
}

fn solve(prices: &[usize], money: usize) -> u32 {
    (count(prices, 0, money) % 1_000_000_007) as u32
}

fn main() {
    bun_money::run(solve);
}
