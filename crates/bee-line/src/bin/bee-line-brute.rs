//! Aim the track at each hive in turn, and test every hive against it with a cross product.
//!
//! O(n²) time, O(1) memory.

use bee_line::Point;

fn solve(shed: Point, hives: &[Point]) -> usize {
    let served = |aim: &Point| {
        let (dx, dy) = (aim.x - shed.x, aim.y - shed.y);
        hives.iter().filter(|hive| dx * (hive.y - shed.y) == dy * (hive.x - shed.x)).count()
    };
    hives.iter().filter(|&&hive| hive != shed).map(served).max().unwrap_or(hives.len())
}

fn main() {
    bee_line::run(solve);
}
