//! Top k with a max-heap. Keep the best k rocks so far, with the worst of them on top, where a
//! better one can push it out. Squared distances rank as distances do, and are exact.
//!
//! O(n log k) time, O(k) memory.

use std::collections::BinaryHeap;

use probe_targets::Point;

fn squared_distance(a: Point, b: Point) -> i64 {
    [a.x - b.x, a.y - b.y, a.z - b.z].into_iter().map(|gap| i64::from(gap).pow(2)).sum()
}

fn solve(probe: Point, rocks: &[Point], photographs: usize) -> Vec<usize> {
    let mut nearest = BinaryHeap::new();
    for (index, &rock) in rocks.iter().enumerate() {
        nearest.push((squared_distance(probe, rock), index));
        if nearest.len() > photographs {
            nearest.pop();
        }
    }
    let mut chosen: Vec<usize> = nearest.into_iter().map(|(_, index)| index).collect();
    chosen.sort_unstable();
    chosen
}

fn main() {
    probe_targets::run(solve);
}
