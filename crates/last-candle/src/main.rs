//! Simulate with a max-heap. Each evening needs only the two longest candles, and puts at most one
//! back. A heap does each of those in O(log n).
//!
//! O(n log n) time; O(n) memory.

use std::collections::BinaryHeap;

fn solve(candles: Vec<u32>) -> u32 {
    let mut heap = BinaryHeap::from(candles);
    while let Some(longest) = heap.pop() {
        let Some(second) = heap.pop() else { return longest };
        if longest > second {
            heap.push(longest - second);
        }
    }
    0
}

fn main() {
    last_candle::run(solve);
}
