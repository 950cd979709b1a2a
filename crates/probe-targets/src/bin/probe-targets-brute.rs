//! A rock is chosen if fewer than k rocks rank ahead of it. Count them for each rock.
//!
//! O(n²) time, O(1) memory besides the answer.

use probe_targets::Point;

fn solve(probe: Point, rocks: &[Point], photographs: usize) -> Vec<usize> {
    let rank = |index: usize| {
        let Point { x, y, z } = rocks[index];
        let [x, y, z] = [x - probe.x, y - probe.y, z - probe.z].map(i64::from);
        (x * x + y * y + z * z, index)
    };
    let ahead_of = |index| (0..rocks.len()).filter(|&other| rank(other) < rank(index)).count();
    (0..rocks.len()).filter(|&index| ahead_of(index) < photographs).collect()
}

fn main() {
    probe_targets::run(solve);
}
