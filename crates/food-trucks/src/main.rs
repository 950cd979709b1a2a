//! Greedy by earliest end, also called interval scheduling. To remove the fewest intervals, keep
//! the most. The one that ends first leaves the most room for the others. So go in order of end,
//! and keep each interval that still fits.
//!
//! O(n log n) time; O(n) memory, for the sorted copy.

use food_trucks::Truck;

fn solve(trucks: &[Truck]) -> usize {
    let mut by_end = trucks.to_vec();
    by_end.sort_unstable_by_key(|truck| truck.end);

    let mut last_end = i32::MIN;
    let mut removed = 0;
    for truck in by_end {
        if truck.start >= last_end {
            last_end = truck.end;
        } else {
            removed += 1;
        }
    }
    removed
}

fn main() {
    food_trucks::run(solve);
}
