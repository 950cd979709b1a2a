//! From every start, add day after day up to the longest lease.
//!
//! O(n·b) time; O(1) extra memory.

use pop_up_stall::Terms;

fn solve(profits: &[i64], terms: Terms) -> i64 {
    let mut best = i64::MIN;
    for start in 0..profits.len() {
        let mut total = 0;
        for (days, profit) in (1..=terms.longest).zip(&profits[start..]) {
            total += profit;
            if days >= terms.shortest {
                best = best.max(total);
            }
        }
    }
    best
}

fn main() {
    pop_up_stall::run(solve);
}
