//! The bottleneck path, by Dijkstra's algorithm with a minimum in place of a sum: always go on from
//! the chamber that the widest crate reaches. Once the width is known, BFS over the passages that
//! are wide enough finds the fewest. One search cannot do both.
//!
//! O(n + m log m) time, O(n + m) memory.

use std::collections::{BinaryHeap, VecDeque};

use tight_squeeze::{Haul, Passage};

/// For each chamber, where its passages lead and how wide they are.
type Exits = [Vec<(usize, u32)>];

fn widest_crate(exits: &Exits, camp: usize) -> Option<u32> {
    let mut settled = vec![false; exits.len()];
    let mut heap = BinaryHeap::from([(u32::MAX, 0)]);
    while let Some((fits, chamber)) = heap.pop() {
        if chamber == camp {
            return Some(fits);
        }
        if !settled[chamber] {
            settled[chamber] = true;
            heap.extend(exits[chamber].iter().map(|&(next, width)| (fits.min(width), next)));
        }
    }
    None
}

fn fewest_passages(exits: &Exits, camp: usize, crate_width: u32) -> Option<usize> {
    let mut fewest = vec![None; exits.len()];
    fewest[0] = Some(0);
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((chamber, passages)) = queue.pop_front() {
        for &(next, width) in &exits[chamber] {
            if width >= crate_width && fewest[next].is_none() {
                fewest[next] = Some(passages + 1);
                queue.push_back((next, passages + 1));
            }
        }
    }
    fewest[camp]
}

fn solve(chambers: usize, passages: &[Passage]) -> Option<Haul> {
    let mut exits = vec![Vec::new(); chambers];
    for &Passage { a, b, width } in passages {
        exits[a].push((b, width));
        exits[b].push((a, width));
    }
    let camp = chambers - 1;
    let width = widest_crate(&exits, camp)?;
    Some(Haul { width, passages: fewest_passages(&exits, camp, width)? })
}

fn main() {
    tight_squeeze::run(solve);
}
