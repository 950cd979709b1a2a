//! A spiral walk with four shrinking bounds. The dry pots always form a rectangle: walk one of its
//! sides, move that bound in, and stop as soon as the rectangle is empty.
//!
//! O(rc) time and memory.

use kit::{Cell, Grid};

fn solve(needs: &Grid<u32>, capacity: u32) -> Vec<Cell> {
    let mut refills = Vec::new();
    let mut water = capacity;
    for pot in spiral(needs.rows(), needs.columns()) {
        if water < needs[pot] {
            refills.push(pot);
            water = capacity;
        }
        water -= needs[pot];
    }
    refills
}

/// Every cell, clockwise from the top left and inwards.
fn spiral(rows: usize, columns: usize) -> Vec<Cell> {
    let mut order = Vec::new();
    // What is left is the rows `top..bottom` and the columns `left..right`.
    let (mut top, mut bottom, mut left, mut right) = (0, rows, 0, columns);
    while top < bottom && left < right {
        order.extend((left..right).map(|column| (top, column)));
        top += 1;
        order.extend((top..bottom).map(|row| (row, right - 1)));
        right -= 1;
        if top == bottom || left == right {
            break;
        }
        order.extend((left..right).rev().map(|column| (bottom - 1, column)));
        bottom -= 1;
        order.extend((top..bottom).rev().map(|row| (row, left)));
        left += 1;
    }
    order
}

fn main() {
    watering_can::run(solve);
}
