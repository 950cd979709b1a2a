//! Sort, fix the cheapest cheese of the board, and close in on the later ones with two pointers.
//! Either the first and the last fit with it, and then so does the first with any other, or the
//! last fits with none. Both ways one cheese is settled in one step.
//!
//! O(n²) time; O(1) extra memory.

fn solve(mut prices: Vec<u64>, budget: u64) -> u64 {
    prices.sort_unstable();
    let mut boards = 0;

    for (cheapest, &price) in prices.iter().enumerate() {
        let (mut low, mut high) = (cheapest + 1, prices.len() - 1);
        while low < high {
            if price + prices[low] + prices[high] <= budget {
                // Any cheese after `low`, up to `high`, can be the third.
                boards += (high - low) as u64;
                low += 1;
            } else {
                high -= 1;
            }
        }
    }
    boards
}

fn main() {
    cheese_board::run(solve);
}
