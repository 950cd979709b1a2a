//! Follow each box from office to office, and add its weight to every leg.
//!
//! O(n m) time, O(n) memory.

use ring_corridor::Order;

fn solve(offices: usize, orders: &[Order]) -> Vec<i64> {
    let mut loads = vec![0; offices];
    for order in orders {
        let mut office = order.pickup;
        while office != order.dropoff {
            loads[office] += order.weight;
            office = (office + 1) % offices;
        }
    }
    loads
}

fn main() {
    ring_corridor::run(solve);
}
