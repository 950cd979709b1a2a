//! Work out the profit for every number of tunes, at every fair.
//!
//! O(n q) time; O(1) memory beyond the answer.

fn solve(takings: &[i64], costs: &[i64]) -> Vec<usize> {
    let best_tunes = |&cost: &i64| {
        let loss = |&tunes: &usize| cost * tunes as i64 - takings[tunes];
        (0..takings.len()).min_by_key(loss).unwrap_or(0)
    };
    costs.iter().map(best_tunes).collect()
}

fn main() {
    steam_organ::run(solve);
}
