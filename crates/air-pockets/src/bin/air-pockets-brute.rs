//! Search for a way out from each cell of air, and fill that cell if there is none.
//!
//! O((r·c)²) time; O(r·c) memory.

use kit::{Cell, Grid};

fn has_way_out(wall: &Grid<char>, start: Cell) -> bool {
    let mut seen = wall.same_shape(false);
    seen[start] = true;
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        if wall.neighbours(cell).count() < 4 {
            return true;
        }
        for next in wall.neighbours(cell) {
            if wall[next] == '.' && !seen[next] {
                seen[next] = true;
                stack.push(next);
            }
        }
    }
    false
}

fn solve(wall: &mut Grid<char>) {
    for cell in wall.cells() {
        if wall[cell] == '.' && !has_way_out(wall, cell) {
            wall[cell] = '#';
        }
    }
}

fn main() {
    air_pockets::run(solve);
}
