//! Let all the lifeboats set out at once. A multi-source breadth-first search, whose queue starts
//! with every one of them, meets the cells in order of their waits.
//!
//! O(r · c) time and memory.

use std::collections::VecDeque;

use kit::Grid;
use lifeboat_cover::{Cover, Tile};

fn solve(chart: &Grid<Tile>) -> Cover {
    let mut reached = chart.same_shape(false);
    let mut queue = VecDeque::new();
    for cell in chart.cells().filter(|&cell| chart[cell] == Tile::Lifeboat) {
        reached[cell] = true;
        queue.push_back((cell, 0));
    }

    let mut longest_wait = 0;
    while let Some((cell, wait)) = queue.pop_front() {
        longest_wait = longest_wait.max(wait);
        for next in chart.neighbours(cell) {
            if chart[next] != Tile::Land && !reached[next] {
                // Marked on the way into the queue, so that no cell is queued twice.
                reached[next] = true;
                queue.push_back((next, wait + 1));
            }
        }
    }

    let cut_off =
        chart.cells().filter(|&cell| chart[cell] == Tile::Water && !reached[cell]).count();
    Cover { longest_wait, cut_off }
}

fn main() {
    lifeboat_cover::run(solve);
}
