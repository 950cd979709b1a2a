//! Dynamic programming over totals, as in making change with the fewest coins. The best way to make
//! a total is some last churn, after the best way to make the rest. Go up through the totals, and
//! stop at the first that can be made and meets the order.
//!
//! O(n × (order + smallest size)) time, O(order + smallest size) memory.

use milk_churns::Delivery;

fn solve(sizes: &[usize], order: usize) -> Delivery {
    // `fewest[total]` churns hold exactly `total` litres, if any do.
    let mut fewest = vec![Some(0)];
    let mut litres = 0;
    loop {
        match fewest[litres] {
            Some(churns) if litres >= order => return Delivery { litres, churns },
            _ => litres += 1,
        }
        let fitting = sizes.iter().filter(|&&size| size <= litres);
        let before_last = fitting.filter_map(|&size| fewest[litres - size]).min();
        fewest.push(before_last.map(|churns| churns + 1));
    }
}

fn main() {
    milk_churns::run(solve);
}
