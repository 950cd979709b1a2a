//! Try every machine as the first: all of them lose while it is on the bench, and then the same
//! problem is left. Machines that are alike are tried only once.
//!
//! Up to n! orders; O(n) memory.

use repair_bench::Machine;

fn solve(mut machines: Vec<Machine>) -> u64 {
    cheapest(&mut machines)
}

fn cheapest(waiting: &mut [Machine]) -> u64 {
    let loss: u64 = waiting.iter().map(|machine| machine.loss).sum();
    let mut least = None;
    for first in 0..waiting.len() {
        if waiting[..first].contains(&waiting[first]) {
            continue;
        }
        waiting.swap(0, first);
        let cost = waiting[0].minutes * loss + cheapest(&mut waiting[1..]);
        waiting.swap(0, first);
        least = Some(cost.min(least.unwrap_or(cost)));
    }
    least.unwrap_or(0)
}

fn main() {
    repair_bench::run(solve);
}
