//! Keep all the readings in order. A binary search finds each one's place, but making room there
//! shifts all that follow.
//!
//! O(n²) time, though with a very small constant; O(n) memory.

fn solve(readings: &[i32]) -> Vec<i32> {
    let mut sorted = Vec::new();
    let mut shown = Vec::new();
    for &reading in readings {
        sorted.insert(sorted.partition_point(|&other| other < reading), reading);
        shown.push(sorted[(sorted.len() - 1) / 2]);
    }
    shown
}

fn main() {
    typical_brightness::run(solve);
}
