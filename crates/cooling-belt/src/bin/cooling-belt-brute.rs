//! Each cell gathers its own net gain. The belt moves a place at a time, by swaps along its sides.
//!
//! O(t · (rc + (r + c)²)) time, O(rc) memory.

use cooling_belt::Belt;
use kit::{Cell, Direction, Grid};

fn solve(mut heat: Grid<i32>, belt: Belt, minutes: usize) -> Grid<i32> {
    use Direction::*;
    let (height, width) = (belt.bottom - belt.top, belt.right - belt.left);
    let sides = match belt.speed > 0 {
        true => [(East, width), (South, height), (West, width), (North, height - 1)],
        false => [(South, height), (East, width), (North, height), (West, width - 1)],
    };
    let fan = (belt.top, belt.left);
    for _ in 0..minutes {
        // Division rounds towards zero, so a loss matches the neighbour's gain.
        let gain = |cell: Cell| -> i32 {
            heat.neighbours(cell).map(|other| (heat[other] - heat[cell]) / 5).sum()
        };
        let values = heat.cells().map(|cell| heat[cell] + gain(cell)).collect();
        heat = Grid::new(heat.rows(), heat.columns(), values);
        for _ in 0..belt.speed.unsigned_abs() as usize % (2 * (height + width)) {
            let (mut cell, mut carried) = (fan, heat[fan]);
            for (way, length) in sides {
                for _ in 0..length {
                    cell = heat.step(cell, way).expect("the belt is on the floor");
                    std::mem::swap(&mut carried, &mut heat[cell]);
                }
            }
            heat[fan] = carried;
        }
        heat[fan] /= 2;
    }
    heat
}

fn main() {
    cooling_belt::run(solve);
}
