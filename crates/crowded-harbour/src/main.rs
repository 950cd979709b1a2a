//! A ship that no rule holds back may as well leave now, and its leaving can free only the ships
//! right behind it. Ships that are never freed are on a cycle or behind one. This is a topological
//! sort, by Kahn's algorithm.
//!
//! O(n + m) time and memory.

use std::collections::VecDeque;

use crowded_harbour::Rule;

fn solve(ships: usize, rules: &[Rule]) -> Option<Vec<usize>> {
    let mut behind = vec![Vec::new(); ships];
    let mut waiting_for = vec![0; ships];
    for &Rule { before, after } in rules {
        // A repeated rule is counted twice here, and so counted down twice below.
        behind[before].push(after);
        waiting_for[after] += 1;
    }

    let mut free: VecDeque<usize> = (0..ships).filter(|&ship| waiting_for[ship] == 0).collect();
    let mut order = Vec::new();
    while let Some(ship) = free.pop_front() {
        order.push(ship);
        for &next in &behind[ship] {
            waiting_for[next] -= 1;
            if waiting_for[next] == 0 {
                free.push_back(next);
            }
        }
    }
    (order.len() == ships).then_some(order)
}

fn main() {
    crowded_harbour::run(solve);
}
