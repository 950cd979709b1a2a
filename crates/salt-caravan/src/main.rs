//! Bellman-Ford, stopped after k rounds. A round reads only the costs of the round before, so it
//! adds at most one road to any journey.
//!
//! O(k (n + m)) time, O(n) memory.

use salt_caravan::Trail;

fn solve(oases: usize, trails: &[Trail], days: usize) -> Option<i64> {
    // The least cost of getting to each oasis within the days so far.
    let mut cheapest: Vec<Option<i64>> = vec![None; oases];
    cheapest[0] = Some(0);
    for _ in 0..days {
        let yesterday = cheapest.clone();
        for trail in trails {
            let Some(so_far) = yesterday[trail.from] else { continue };
            let total = so_far + trail.cost;
            if cheapest[trail.to].is_none_or(|known| total < known) {
                cheapest[trail.to] = Some(total);
            }
        }
    }
    cheapest[oases - 1]
}

fn main() {
    salt_caravan::run(solve);
}
