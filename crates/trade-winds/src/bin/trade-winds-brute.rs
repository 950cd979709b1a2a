//! Bellman-Ford: try every lane in both directions, once for each mast.
//!
//! O(nm) time, O(n) memory.

use trade_winds::Lane;

const NO_WAY: u32 = u32::MAX;

fn solve(masts: usize, lanes: &[Lane]) -> Vec<Option<u32>> {
    let mut fewest = vec![NO_WAY; masts];
    fewest[0] = 0;
    for _ in 0..masts {
        for &Lane { from, to } in lanes {
            fewest[from] = fewest[from].min(fewest[to]);
            fewest[to] = fewest[to].min(fewest[from].saturating_add(1));
        }
    }
    fewest.into_iter().map(|casks| (casks != NO_WAY).then_some(casks)).collect()
}

fn main() {
    trade_winds::run(solve);
}
