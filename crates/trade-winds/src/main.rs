//! 0-1 BFS, backwards from home. Every flight costs 0 or 1, so a deque can do the work of
//! Dijkstra's heap: a mast found for free goes to the front, and one found for a cask to the back.
//!
//! O(n + m) time and memory.

use std::collections::VecDeque;

use trade_winds::Lane;

fn solve(masts: usize, lanes: &[Lane]) -> Vec<Option<u32>> {
    // For each mast, the flights that end there: where each starts, and what it costs.
    let mut flights_to = vec![Vec::new(); masts];
    for &Lane { from, to } in lanes {
        flights_to[to].push((from, 0));
        flights_to[from].push((to, 1));
    }
    let mut fewest = vec![None; masts];
    fewest[0] = Some(0);
    let mut deque = VecDeque::from([(0, 0)]);
    while let Some((mast, casks)) = deque.pop_front() {
        if fewest[mast] != Some(casks) {
            continue; // A cheaper way was found since.
        }
        for &(start, cost) in &flights_to[mast] {
            let total = casks + cost;
            if fewest[start].is_none_or(|known| total < known) {
                fewest[start] = Some(total);
                if cost == 0 {
                    deque.push_front((start, total));
                } else {
                    deque.push_back((start, total));
                }
            }
        }
    }
    fewest
}

fn main() {
    trade_winds::run(solve);
}
