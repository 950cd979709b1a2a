//! Dynamic programming for a subset sum, which is a 0/1 knapsack. The sides are equal just when the
//! carried sacks weigh half the total. Sack by sack, keep the fewest that make each weight.
//!
//! O(n × total) time, O(total) memory.

const IMPOSSIBLE: usize = usize::MAX;

fn solve(weights: &[usize]) -> Option<usize> {
    let total: usize = weights.iter().sum();
    if total % 2 == 1 {
        return None;
    }
    let half = total / 2;
    let mut fewest = vec![IMPOSSIBLE; half + 1];
    fewest[0] = 0;
    for &weight in weights {
        // Downwards, so that the entry read does not yet use this sack.
        for load in (weight..=half).rev() {
            if fewest[load - weight] != IMPOSSIBLE {
                fewest[load] = fewest[load].min(fewest[load - weight] + 1);
            }
        }
    }
    (fewest[half] != IMPOSSIBLE).then_some(fewest[half])
}

fn main() {
    sagging_loft::run(solve);
}
