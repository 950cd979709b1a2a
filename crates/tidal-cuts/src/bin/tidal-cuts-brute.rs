//! For each proposal, search the waterways so far from one of its ends. The sea is one more node.
//!
//! O(nm) time, O(n) memory besides the answer.

use tidal_cuts::Canal;

fn solve(towns: usize, ports: &[usize], proposals: &[Canal]) -> Vec<usize> {
    let sea = towns;
    let mut next_to = vec![Vec::new(); towns + 1];
    for &port in ports {
        next_to[port].push(sea);
        next_to[sea].push(port);
    }
    let mut refused = Vec::new();
    for (number, &Canal { a, b }) in proposals.iter().enumerate() {
        let mut seen = vec![false; towns + 1];
        let mut stack = vec![a];
        while let Some(place) = stack.pop() {
            seen[place] = true;
            stack.extend(next_to[place].iter().filter(|&&next| !seen[next]));
        }
        if seen[b] {
            refused.push(number);
        } else {
            next_to[a].push(b);
            next_to[b].push(a);
        }
    }
    refused
}

fn main() {
    tidal_cuts::run(solve);
}
