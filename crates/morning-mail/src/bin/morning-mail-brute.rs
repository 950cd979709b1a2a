//! Try every route, over and over, until no island's time improves (Bellman-Ford).
//!
//! O(n · m) time, O(n) memory.

use morning_mail::Route;

fn solve(islands: usize, routes: &[Route]) -> Vec<Option<u64>> {
    let mut earliest = vec![None; islands];
    earliest[0] = Some(0);
    let mut improved = true;
    while improved {
        improved = false;
        for route in routes {
            let Some(now) = earliest[route.from] else { continue };
            let wait = (route.period - now % route.period) % route.period;
            let arrival = now + wait + route.crossing;
            if earliest[route.to].is_none_or(|known| arrival < known) {
                earliest[route.to] = Some(arrival);
                improved = true;
            }
        }
    }
    earliest
}

fn main() {
    morning_mail::run(solve);
}
