//! A difference array. An order changes the load at two offices only, so note those changes and add
//! them up along the corridor. An order that wraps round is on the cart before the round begins.
//!
//! O(n + m) time, O(n) memory.

use ring_corridor::Order;

fn solve(offices: usize, orders: &[Order]) -> Vec<i64> {
    let mut changes = vec![0; offices];
    // The load on the way into office 0.
    let mut load = 0;
    for order in orders {
        changes[order.pickup] += order.weight;
        changes[order.dropoff] -= order.weight;
        if order.dropoff < order.pickup {
            load += order.weight;
        }
    }
    let mut loads = Vec::new();
    for change in changes {
        load += change;
        loads.push(load);
    }
    loads
}

fn main() {
    ring_corridor::run(solve);
}
