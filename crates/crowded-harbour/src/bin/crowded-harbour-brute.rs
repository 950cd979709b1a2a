//! Find, for each ship, all the ships that must leave later. If a must leave before b, it has more
//! of them than b has, so sorting by their number keeps every rule.
//!
//! O(n · (n + m)) time, O(n + m) memory.

use std::collections::HashSet;

use crowded_harbour::Rule;

fn solve(ships: usize, rules: &[Rule]) -> Option<Vec<usize>> {
    let mut behind = vec![Vec::new(); ships];
    for rule in rules {
        behind[rule.before].push(rule.after);
    }

    let mut later_counts = Vec::new();
    for ship in 0..ships {
        let mut later = HashSet::new();
        let mut stack = vec![ship];
        while let Some(here) = stack.pop() {
            stack.extend(behind[here].iter().filter(|&&next| later.insert(next)));
        }
        if later.contains(&ship) {
            return None;
        }
        later_counts.push(later.len());
    }

    let mut order: Vec<usize> = (0..ships).collect();
    order.sort_by_key(|&ship| later_counts[ship]);
    order.reverse();
    Some(order)
}

fn main() {
    crowded_harbour::run(solve);
}
