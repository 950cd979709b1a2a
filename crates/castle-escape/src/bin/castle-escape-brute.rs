//! Try every walk that comes back to a cell only with a new key in hand.
//!
//! Exponential time, O(rc) memory.

use kit::{Cell, Grid};

/// The fewest moves after stepping on `cell`. `walk` has the cells since the last new key.
fn escape(plan: &Grid<u8>, cell: Cell, keys: &[u8], swims: usize, walk: &[Cell]) -> Option<u32> {
    let symbol = plan[cell];
    if symbol == b'X' {
        return Some(0);
    }
    let is_locked = b"ABCD".contains(&symbol) && !keys.contains(&symbol.to_ascii_lowercase());
    if symbol == b'#' || is_locked || walk.contains(&cell) {
        return None;
    }
    let swims = swims.checked_sub(usize::from(symbol == b'~'))?;
    let (mut keys, mut walk) = (keys.to_vec(), walk.to_vec());
    if symbol.is_ascii_lowercase() && !keys.contains(&symbol) {
        keys.push(symbol);
        walk.clear();
    }
    walk.push(cell);
    let onward = plan.neighbours(cell).filter_map(|next| escape(plan, next, &keys, swims, &walk));
    Some(onward.min()? + 1)
}

fn solve(plan: &[String], swims: usize) -> Option<u32> {
    let plan = Grid::new(plan.len(), plan[0].len(), plan.concat().into_bytes());
    let start = plan.cells().find(|&cell| plan[cell] == b'S')?;
    escape(&plan, start, &[], swims, &[])
}

fn main() {
    castle_escape::run(solve);
}
