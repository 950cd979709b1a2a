//! Search the whole list for the longest candle, twice each evening.
//!
//! O(n²) time; O(1) extra memory.

fn take_longest(candles: &mut Vec<u32>) -> u32 {
    let index = (0..candles.len()).max_by_key(|&index| candles[index]);
    index.map_or(0, |index| candles.swap_remove(index))
}

fn solve(mut candles: Vec<u32>) -> u32 {
    while candles.len() > 1 {
        let left = take_longest(&mut candles) - take_longest(&mut candles);
        if left > 0 {
            candles.push(left);
        }
    }
    take_longest(&mut candles)
}

fn main() {
    last_candle::run(solve);
}
