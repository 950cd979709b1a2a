//! Slopes reduced by the gcd. Two hives share a line through the shed when their steps from it are
//! the same in lowest terms, but for the sign. Count the hives under that exact key.
//!
//! O(n log c) expected time for coordinates up to c; O(n) memory.

use std::collections::HashMap;

use bee_line::Point;

fn gcd(mut a: i64, mut b: i64) -> i64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

fn solve(shed: Point, hives: &[Point]) -> usize {
    let mut at_the_shed = 0;
    let mut on_line: HashMap<(i64, i64), usize> = HashMap::new();
    for &hive in hives {
        if hive == shed {
            at_the_shed += 1;
            continue;
        }
        let (dx, dy) = (hive.x - shed.x, hive.y - shed.y);
        let divisor = gcd(dx.abs(), dy.abs());
        let (dx, dy) = (dx / divisor, dy / divisor);
        // Of a step and its opposite, take the one that points right, or else up.
        let slope = (dx, dy).max((-dx, -dy));
        *on_line.entry(slope).or_default() += 1;
    }
    at_the_shed + on_line.into_values().max().unwrap_or(0)
}

fn main() {
    bee_line::run(solve);
}
