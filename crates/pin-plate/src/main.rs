//! Exhaustive search: rotate the matrix, and slide it over every offset at which it overlaps the
//! lock. The placements are tried in the order of the tie-breaks, so only a better one is kept.
//!
//! O((r + k)(c + k) · ab) time, where k is the key's longer side; O(ab) memory.

use kit::Grid;
use pin_plate::Fit;

fn solve(lock: &Grid<u32>, key: &Grid<u32>) -> Option<Fit> {
    let mut best: Option<Fit> = None;
    let mut key = key.clone();
    for turns in 0..4 {
        for row in 1 - key.rows() as i32..lock.rows() as i32 {
            for column in 1 - key.columns() as i32..lock.columns() as i32 {
                let seated = seated_pins(lock, &key, row, column).unwrap_or(0);
                if seated > best.map_or(0, |fit| fit.seated) {
                    best = Some(Fit { seated, turns, row, column });
                }
            }
        }
        key = turned_clockwise(&key);
    }
    best
}

/// The pins that are seated with the key's corner at (`top`, `left`), or `None` if that is invalid.
fn seated_pins(lock: &Grid<u32>, key: &Grid<u32>, top: i32, left: i32) -> Option<usize> {
    let mut seated = 0;
    for pin in key.cells().filter(|&cell| key[cell] > 0) {
        let (row, column) = (top + pin.0 as i32, left + pin.1 as i32);
        if (0..lock.rows() as i32).contains(&row) && (0..lock.columns() as i32).contains(&column) {
            let depth = lock[(row as usize, column as usize)];
            if key[pin] > depth {
                return None;
            }
            seated += usize::from(key[pin] == depth);
        }
    }
    Some(seated)
}

fn turned_clockwise(key: &Grid<u32>) -> Grid<u32> {
    let mut turned = Grid::new(key.columns(), key.rows(), vec![0; key.rows() * key.columns()]);
    for (row, column) in key.cells() {
        turned[(column, key.rows() - 1 - row)] = key[(row, column)];
    }
    turned
}

fn main() {
    pin_plate::run(solve);
}
