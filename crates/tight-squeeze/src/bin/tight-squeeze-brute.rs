//! Try each width, from the greatest down. For each, spread from the entrance one passage at a
//! time, with a pass over all the passages for every step.
//!
//! O(nm²) time, O(n + m) memory.

use tight_squeeze::{Haul, Passage};

fn steps_to_camp(chambers: usize, passages: &[Passage], width: u32) -> Option<usize> {
    let mut reached = vec![false; chambers];
    reached[0] = true;
    let mut steps = 0;
    while !reached[chambers - 1] {
        let before = reached.clone();
        for passage in passages.iter().filter(|passage| passage.width >= width) {
            reached[passage.a] |= before[passage.b];
            reached[passage.b] |= before[passage.a];
        }
        if reached == before {
            return None;
        }
        steps += 1;
    }
    Some(steps)
}

fn solve(chambers: usize, passages: &[Passage]) -> Option<Haul> {
    let mut widths: Vec<u32> = passages.iter().map(|passage| passage.width).collect();
    widths.sort_unstable();
    let haul = |width| Some(Haul { width, passages: steps_to_camp(chambers, passages, width)? });
    widths.into_iter().rev().find_map(haul)
}

fn main() {
    tight_squeeze::run(solve);
}
