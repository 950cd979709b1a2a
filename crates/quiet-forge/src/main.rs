//! Dynamic programming, take or skip. On the last day the forge is either cold, which leaves the
//! same problem with one day fewer, or fired, which also rules out the `rest` days before it. Keep
//! the better, day by day.
//!
//! O(n) time and memory.

fn solve(earnings: &[u64], rest: usize) -> u64 {
    // `best[days]` is the most that the first `days` days can earn.
    let mut best = vec![0; earnings.len() + 1];
    for (day, &earned) in earnings.iter().enumerate() {
        let cold = best[day];
        let fired = earned + best[day.saturating_sub(rest)];
        best[day + 1] = cold.max(fired);
    }
    best[earnings.len()]
}

fn main() {
    quiet_forge::run(solve);
}
