//! Dynamic programming. For each truck in order of start, find the longest row that ends with it,
//! by trying every earlier truck as its neighbour.
//!
//! O(n²) time; O(n) memory.

use food_trucks::Truck;

fn solve(trucks: &[Truck]) -> usize {
    let mut by_start = trucks.to_vec();
    by_start.sort_unstable_by_key(|truck| truck.start);

    let mut longest_row: Vec<usize> = Vec::new();
    for truck in &by_start {
        let mut before = 0;
        for (earlier, &row) in by_start.iter().zip(&longest_row) {
            if earlier.end <= truck.start {
                before = before.max(row);
            }
        }
        longest_row.push(before + 1);
    }
    trucks.len() - longest_row.into_iter().max().unwrap_or(0)
}

fn main() {
    food_trucks::run(solve);
}
