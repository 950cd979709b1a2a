//! A monotonic stack. The best rectangle is as long as some strip, and reaches to the first shorter
//! strip on each side. Keep the rectangles that can still grow to the right, in rising order of
//! length. A new strip ends those that are too long for it, and takes over their left edge.
//!
//! O(n) time and memory.

use quilt_offcut::Strip;

/// A rectangle whose right edge is not yet known.
struct Open {
    left: u64,
    length: u64,
}

fn solve(strips: &[Strip]) -> u64 {
    let mut open: Vec<Open> = Vec::new();
    let mut edge = 0;
    let mut best = 0;
    // A last strip of no length ends every rectangle.
    for strip in strips.iter().chain(&[Strip { width: 0, length: 0 }]) {
        let mut left = edge;
        while let Some(ended) = open.pop_if(|top| top.length >= strip.length) {
            best = best.max(ended.length * (edge - ended.left));
            left = ended.left;
        }
        open.push(Open { left, length: strip.length });
        edge += strip.width;
    }
    best
}

fn main() {
    quilt_offcut::run(solve);
}
