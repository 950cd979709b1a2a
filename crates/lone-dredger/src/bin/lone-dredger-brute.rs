//! Backtracking: try each start and each next junction, least first, until no canal is left.
//!
//! Exponential time, O(m²) memory at worst.

use std::collections::BTreeSet;

use lone_dredger::Canal;

fn finish(route: &mut Vec<usize>, here: usize, left: &mut Vec<(usize, usize)>) -> bool {
    route.push(here);
    if left.is_empty() {
        return true;
    }
    let touching = left.iter().filter(|&&(a, b)| a == here || b == here);
    let choices: BTreeSet<usize> = touching.map(|&(a, b)| a + b - here).collect();
    for next in choices {
        let canal = (here.min(next), here.max(next));
        let place = left.iter().position(|&other| other == canal).expect("it was just seen");
        left.swap_remove(place);
        if finish(route, next, left) {
            return true;
        }
        left.push(canal);
    }
    route.pop();
    false
}

fn solve(junctions: usize, canals: &[Canal]) -> Option<Vec<usize>> {
    let mut left = canals.iter().map(|&Canal { a, b }| (a.min(b), a.max(b))).collect();
    let mut route = Vec::new();
    (0..junctions).any(|start| finish(&mut route, start, &mut left)).then_some(route)
}

fn main() {
    lone_dredger::run(solve);
}
