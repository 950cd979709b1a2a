//! A simulation with double buffering. Heat flows all at once, so read the old grid and write a new
//! one. List the belt's cells once, in order; then moving it is rotating a list.
//!
//! O(t · rc) time, O(rc) memory.

use cooling_belt::Belt;
use kit::{Cell, Grid};

fn solve(mut heat: Grid<i32>, belt: Belt, minutes: usize) -> Grid<i32> {
    let ring = clockwise_cells(belt);
    let shift = belt.speed.rem_euclid(ring.len() as i32) as usize;
    for _ in 0..minutes {
        heat = after_flow(&heat);
        let trays: Vec<i32> = ring.iter().map(|&cell| heat[cell]).collect();
        for (place, tray) in trays.into_iter().enumerate() {
            heat[ring[(place + shift) % ring.len()]] = tray;
        }
        heat[(belt.top, belt.left)] /= 2;
    }
    heat
}

fn after_flow(old: &Grid<i32>) -> Grid<i32> {
    let mut new = old.clone();
    for cell in old.cells() {
        for cooler in old.neighbours(cell).filter(|&other| old[other] < old[cell]) {
            let flow = (old[cell] - old[cooler]) / 5;
            new[cell] -= flow;
            new[cooler] += flow;
        }
    }
    new
}

/// Each side has its first corner and not its last, so that no corner comes twice.
fn clockwise_cells(belt: Belt) -> Vec<Cell> {
    let Belt { top, left, bottom, right, .. } = belt;
    let mut ring = Vec::new();
    ring.extend((left..right).map(|column| (top, column)));
    ring.extend((top..bottom).map(|row| (row, right)));
    ring.extend((left + 1..=right).rev().map(|column| (bottom, column)));
    ring.extend((top + 1..=bottom).rev().map(|row| (row, left)));
    ring
}

fn main() {
    cooling_belt::run(solve);
}
