//! Mail that is early can always wait, so only the earliest time on each island matters. That is
//! all that Dijkstra's algorithm needs: settle the islands in the order in which mail gets there.
//!
//! O(n + m log m) time, O(n + m) memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use morning_mail::Route;

fn solve(islands: usize, routes: &[Route]) -> Vec<Option<u64>> {
    let mut routes_from = vec![Vec::new(); islands];
    for route in routes {
        routes_from[route.from].push(route);
    }

    let mut earliest = vec![None; islands];
    earliest[0] = Some(0);
    let mut arrivals = BinaryHeap::from([Reverse((0u64, 0))]);

    while let Some(Reverse((now, island))) = arrivals.pop() {
        // An entry stays in the heap when a better one is found. Its routes were tried already.
        if earliest[island] != Some(now) {
            continue;
        }
        for route in &routes_from[island] {
            let arrival = now.next_multiple_of(route.period) + route.crossing;
            if earliest[route.to].is_none_or(|known| arrival < known) {
                earliest[route.to] = Some(arrival);
                arrivals.push(Reverse((arrival, route.to)));
            }
        }
    }
    earliest
}

fn main() {
    morning_mail::run(solve);
}
