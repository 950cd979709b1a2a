//! BFS over states. What the prisoner can do next depends on the cell, the keys held and the swims
//! left, and on nothing else. So those three make a node, with the keys as a bitmask.
//!
//! O(rc · 2ᵏ · (w + 1)) time and memory, for k kinds of key.

use std::collections::{HashSet, VecDeque};

use kit::Grid;

fn solve(plan: &[String], swims: usize) -> Option<u32> {
    let plan = Grid::new(plan.len(), plan[0].len(), plan.concat().into_bytes());
    let start = plan.cells().find(|&cell| plan[cell] == b'S')?;
    let first = (start, 0u8, swims);
    let mut seen = HashSet::from([first]);
    let mut queue = VecDeque::from([(first, 0)]);
    while let Some(((cell, keys, swims), moves)) = queue.pop_front() {
        for next in plan.neighbours(cell) {
            let state = match plan[next] {
                b'X' => return Some(moves + 1),
                b'#' => continue,
                b'~' if swims == 0 => continue,
                b'~' => (next, keys, swims - 1),
                door @ b'A'..=b'D' if keys & (1 << (door - b'A')) == 0 => continue,
                key @ b'a'..=b'd' => (next, keys | (1 << (key - b'a')), swims),
                _ => (next, keys, swims),
            };
            if seen.insert(state) {
                queue.push_back((state, moves + 1));
            }
        }
    }
    None
}

fn main() {
    castle_escape::run(solve);
}
