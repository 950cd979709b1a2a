//! Whoever arrives first can wait, so the three can meet on a cell as soon as the last of them
//! gets there. One breadth-first search from each start gives every arrival time.
//!
//! O(RC) time and memory.

use std::collections::VecDeque;

use boy_jump::{Meeting, Tile};
use kit::{Cell, Grid};

fn solve(maze: &Grid<Tile>, starts: [Cell; 3]) -> Option<Meeting> {
    let [first, second, third] = starts.map(|start| arrival_times(maze, start));
    let last_arrival = |cell: Cell| Some(first[cell]?.max(second[cell]?).max(third[cell]?));

    let time = maze.cells().filter_map(last_arrival).min()?;
    let cells = maze.cells().filter(|&cell| last_arrival(cell) == Some(time)).count();
    Some(Meeting { time, cells })
}

/// The fewest steps from `start` to each cell; `None` where there is no way.
fn arrival_times(maze: &Grid<Tile>, start: Cell) -> Grid<Option<u32>> {
    let mut arrival = maze.same_shape(None);
    arrival[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((cell, time)) = queue.pop_front() {
        for next in maze.neighbours(cell) {
            // Cells leave the queue in order of time, so the first visit is the earliest.
            if maze[next] == Tile::Open && arrival[next].is_none() {
                arrival[next] = Some(time + 1);
                queue.push_back((next, time + 1));
            }
        }
    }
    arrival
}

fn main() {
    boy_jump::run(solve);
}
