//! Two-colouring. One animal's side decides its rivals' sides, and so on through its connected
//! component. Two rivals on one side prove that there is no way. Otherwise either side of each
//! component may move, so move the smaller.
//!
//! O(n + m) time and memory.

use ibex_pens::Rivals;

fn solve(animals: usize, rivals: &[Rivals]) -> Option<usize> {
    let mut rivals_of = vec![Vec::new(); animals];
    for &Rivals { a, b } in rivals {
        rivals_of[a].push(b);
        rivals_of[b].push(a);
    }
    let mut sides: Vec<Option<usize>> = vec![None; animals];
    let mut moved = 0;
    for first in 0..animals {
        if sides[first].is_some() {
            continue;
        }
        sides[first] = Some(0);
        let mut sizes = [0, 0];
        let mut stack = vec![(first, 0)];
        while let Some((animal, side)) = stack.pop() {
            sizes[side] += 1;
            for &rival in &rivals_of[animal] {
                if sides[rival] == Some(side) {
                    return None;
                }
                if sides[rival].is_none() {
                    sides[rival] = Some(1 - side);
                    stack.push((rival, 1 - side));
                }
            }
        }
        moved += sizes[0].min(sizes[1]);
    }
    Some(moved)
}

fn main() {
    ibex_pens::run(solve);
}
