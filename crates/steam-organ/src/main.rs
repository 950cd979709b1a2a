//! Binary search for a peak. The profit rises, may stay level at its top, and then falls. So two
//! neighbours tell on which side of them the first peak lies.
//!
//! O(q log n) time; O(1) memory beyond the answer.

fn solve(takings: &[i64], costs: &[i64]) -> Vec<usize> {
    costs.iter().map(|&cost| best_tunes(takings, cost)).collect()
}

fn best_tunes(takings: &[i64], cost: i64) -> usize {
    let profit = |tunes: usize| takings[tunes] - cost * tunes as i64;
    // The first peak lies from `low` to `high`, both included.
    let (mut low, mut high) = (0, takings.len() - 1);
    while low < high {
        let middle = (low + high) / 2;
        if profit(middle) < profit(middle + 1) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}

fn main() {
    steam_organ::run(solve);
}
