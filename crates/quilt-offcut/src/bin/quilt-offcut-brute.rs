//! Try every run of strips, cut to the length of its shortest.
//!
//! O(n²) time, O(1) memory.

use quilt_offcut::Strip;

fn solve(strips: &[Strip]) -> u64 {
    let mut best = 0;
    for first in 0..strips.len() {
        let (mut width, mut length) = (0, u64::MAX);
        for strip in &strips[first..] {
            width += strip.width;
            length = length.min(strip.length);
            best = best.max(width * length);
        }
    }
    best
}

fn main() {
    quilt_offcut::run(solve);
}
