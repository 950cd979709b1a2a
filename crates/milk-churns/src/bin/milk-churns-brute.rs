//! Try every number of churns of each size, until the order is met.
//!
//! Exponential time, O(n) memory.

use milk_churns::Delivery;

/// The best `(litres, churns)` that adds these sizes to what is loaded.
fn best(sizes: &[usize], order: usize, litres: usize, churns: usize) -> Option<(usize, usize)> {
    if litres >= order {
        return Some((litres, churns));
    }
    let (&size, others) = sizes.split_first()?;
    let counts = 0..=(order - litres).div_ceil(size);
    counts.filter_map(|count| best(others, order, litres + count * size, churns + count)).min()
}

fn solve(sizes: &[usize], order: usize) -> Delivery {
    let (litres, churns) = best(sizes, order, 0, 0).expect("enough of any size meets the order");
    Delivery { litres, churns }
}

fn main() {
    milk_churns::run(solve);
}
