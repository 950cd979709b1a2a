//! The next greater element, by a monotonic stack. A dearer day sells every cheaper jar before it,
//! so among the unsold jars the newest is always the cheapest. They form a stack, and each day's
//! price sells some from the top.
//!
//! O(n) time, as each day is pushed once and popped at most once; O(n) memory.

fn solve(prices: &[u32]) -> Vec<usize> {
    // A jar that is never sold keeps its 0.
    let mut waits = vec![0; prices.len()];
    let mut unsold: Vec<usize> = Vec::new();

    for (today, &price) in prices.iter().enumerate() {
        while let Some(bought) = unsold.pop_if(|day| prices[*day] < price) {
            waits[bought] = today - bought;
        }
        unsold.push(today);
    }
    waits
}

fn main() {
    saffron_prices::run(solve);
}
