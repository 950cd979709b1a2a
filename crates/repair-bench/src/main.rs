//! A greedy order, proved by an exchange argument. Swapping two neighbours in the order affects no
//! other machine. With `a` first, `b` waits longer at a cost of `a.minutes * b.loss`; with `b`
//! first the cost is `b.minutes * a.loss`. So the machine with the smaller ratio of minutes to loss
//! goes first: sort by that.
//!
//! O(n log n) time, O(1) extra memory.

use repair_bench::Machine;

fn solve(mut machines: Vec<Machine>) -> u64 {
    // Multiplied out, the ratios compare exactly.
    machines.sort_unstable_by(|a, b| (a.minutes * b.loss).cmp(&(b.minutes * a.loss)));

    let mut clock = 0;
    let mut cost = 0;
    for machine in machines {
        clock += machine.minutes;
        cost += machine.loss * clock;
    }
    cost
}

fn main() {
    repair_bench::run(solve);
}
