//! Price every board.
//!
//! O(n³) time; O(1) extra memory.

fn solve(prices: Vec<u64>, budget: u64) -> u64 {
    let mut boards = 0;
    for first in 0..prices.len() {
        for second in first + 1..prices.len() {
            for third in second + 1..prices.len() {
                if prices[first] + prices[second] + prices[third] <= budget {
                    boards += 1;
                }
            }
        }
    }
    boards
}

fn main() {
    cheese_board::run(solve);
}
