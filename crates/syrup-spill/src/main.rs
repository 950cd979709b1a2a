//! Try every combination, and simulate each. There are few ways to choose the doors, so list them
//! by recursion. For each, a breadth-first search from all the leaks spreads the syrup, one layer
//! a minute.
//!
//! O(C · rc) time for C ≤ 1,471 choices of doors, O(rc) memory.

use kit::{Cell, Grid};
use syrup_spill::{Damage, Tile};

fn solve(warehouse: &Grid<Tile>, most_shut: usize, minutes: usize) -> Damage {
    let doors = cells_with(warehouse, Tile::Door);
    let (spoilt, doors_shut) = best_plan(&mut warehouse.clone(), &doors, most_shut, minutes);
    Damage { spoilt, doors_shut }
}

/// The least (sacks spoilt, doors shut), if up to `spare` of `doors` may still be shut.
fn best_plan(
    warehouse: &mut Grid<Tile>,
    doors: &[Cell],
    spare: usize,
    minutes: usize,
) -> (usize, usize) {
    let mut best = (spoilt_sacks(warehouse, minutes), 0);
    if spare > 0 {
        for (index, &door) in doors.iter().enumerate() {
            warehouse[door] = Tile::Wall;
            let (spoilt, shut) = best_plan(warehouse, &doors[index + 1..], spare - 1, minutes);
            warehouse[door] = Tile::Door;
            best = best.min((spoilt, shut + 1));
        }
    }
    best
}

fn spoilt_sacks(warehouse: &Grid<Tile>, minutes: usize) -> usize {
    let mut front = cells_with(warehouse, Tile::Leak);
    let mut is_wet = warehouse.same_shape(false);
    for &leak in &front {
        is_wet[leak] = true;
    }
    let mut spoilt = 0;
    for _ in 0..minutes {
        let mut next_front = Vec::new();
        for cell in front.into_iter().flat_map(|cell| warehouse.neighbours(cell)) {
            if warehouse[cell] != Tile::Wall && !is_wet[cell] {
                is_wet[cell] = true;
                spoilt += usize::from(warehouse[cell] == Tile::Sack);
                next_front.push(cell);
            }
        }
        front = next_front;
    }
    spoilt
}

fn cells_with(warehouse: &Grid<Tile>, tile: Tile) -> Vec<Cell> {
    warehouse.cells().filter(|&cell| warehouse[cell] == tile).collect()
}

fn main() {
    syrup_spill::run(solve);
}
