//! Prefix sums, and a monotonic deque for the minimum of a sliding window. A lease earns the
//! running total at its end less the total at its start, so each end wants the lowest total among
//! the starts allowed. A start is useless once a later one is no higher, and the rest form a queue
//! of rising totals with the best in front.
//!
//! O(n) time, as each start enters once and leaves at most once; O(n) memory.

use std::collections::VecDeque;

use pop_up_stall::Terms;

fn solve(profits: &[i64], terms: Terms) -> i64 {
    // `totals[day]` is the profit before that day, so `start..end` earns the difference of two.
    let mut totals = vec![0];
    for (day, profit) in profits.iter().enumerate() {
        totals.push(totals[day] + profit);
    }

    let mut starts: VecDeque<usize> = VecDeque::new();
    let mut best = i64::MIN;
    for end in terms.shortest..=profits.len() {
        let newest = end - terms.shortest;
        while starts.back().is_some_and(|&start| totals[start] >= totals[newest]) {
            starts.pop_back();
        }
        starts.push_back(newest);

        // The end moves by one day, so at most one start grows too old, and never the newest.
        if end - starts[0] > terms.longest {
            starts.pop_front();
        }
        best = best.max(totals[end] - totals[starts[0]]);
    }
    best
}

fn main() {
    pop_up_stall::run(solve);
}
