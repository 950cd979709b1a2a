//! Try every pair, in the order in which the customer would.
//!
//! O(n²) time; O(1) extra memory.

use gift_voucher::Pair;

fn solve(prices: &[u64], voucher: u64) -> Option<Pair> {
    for later in 0..prices.len() {
        for earlier in 0..later {
            if prices[earlier] + prices[later] == voucher {
                return Some(Pair { earlier, later });
            }
        }
    }
    None
}

fn main() {
    gift_voucher::run(solve);
}
