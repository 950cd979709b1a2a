//! Dynamic programming, an unbounded knapsack that counts combinations. Bring in one kind of bun at
//! a time, so that each bag is built in one order only. Then add up the totals that leave less
//! than the cheapest price.
//!
//! O(n × money) time, O(money) memory.

const MODULUS: u32 = 1_000_000_007;

fn solve(prices: &[usize], money: usize) -> u32 {
    // `bags[total]` counts the bags of the kinds so far that cost exactly `total`.
    let mut bags = vec![0; money + 1];
    bags[0] = 1;
    for &price in prices {
        for total in price..=money {
            bags[total] = (bags[total] + bags[total - price]) % MODULUS;
        }
    }
    let cheapest = *prices.iter().min().expect("there is at least one kind");
    // From the end, the totals leave 0, 1, 2 and so on of the money.
    bags.iter().rev().take(cheapest).fold(0, |sum, count| (sum + count) % MODULUS)
}

fn main() {
    bun_money::run(solve);
}
