//! A simulation with a deque. A move changes only the two ends of the worm: add a head, and drop
//! the tail. A grid says which cells the worm covers, and a flag says which end is the head.
//!
//! O(rc + n) time, O(rc) memory.

use std::collections::VecDeque;

use glow_worm::{Outcome, Tile};
use kit::{Cell, Direction, Grid};

fn solve(mut screen: Grid<Tile>, presses: &str) -> Outcome {
    let mut worm = Worm { cells: VecDeque::from([(0, 1), (0, 0)]), head_in_front: true };
    let mut is_covered = screen.same_shape(false);
    is_covered[(0, 0)] = true;
    is_covered[(0, 1)] = true;
    let mut bumps = 0;

    for press in presses.chars() {
        if press == 'S' {
            worm.head_in_front = !worm.head_in_front;
            continue;
        }
        let way = match press {
            'L' => worm.heading().counter_clockwise(),
            'R' => worm.heading().clockwise(),
            _ => worm.heading(),
        };
        let is_open =
            |&cell: &Cell| screen[cell] != Tile::Wall && (!is_covered[cell] || cell == worm.tail());
        let Some(target) = screen.step(worm.segment(0), way).filter(is_open) else {
            bumps += 1;
            continue;
        };
        // The tail leaves first, since the head may take its cell.
        if screen[target] == Tile::Berry {
            screen[target] = Tile::Empty;
        } else {
            is_covered[worm.tail()] = false;
            worm.drop_tail();
        }
        is_covered[target] = true;
        worm.add_head(target);
    }
    Outcome { bumps, length: worm.cells.len(), head: worm.segment(0), tail: worm.tail() }
}

struct Worm {
    cells: VecDeque<Cell>,
    head_in_front: bool,
}

impl Worm {
    /// The cell that lies `index` segments behind the head.
    fn segment(&self, index: usize) -> Cell {
        self.cells[if self.head_in_front { index } else { self.cells.len() - 1 - index }]
    }

    fn tail(&self) -> Cell {
        self.segment(self.cells.len() - 1)
    }

    fn heading(&self) -> Direction {
        match (self.segment(0), self.segment(1)) {
            (head, neck) if head.0 < neck.0 => Direction::North,
            (head, neck) if head.0 > neck.0 => Direction::South,
            (head, neck) if head.1 < neck.1 => Direction::West,
            _ => Direction::East,
        }
    }

    fn add_head(&mut self, cell: Cell) {
        if self.head_in_front {
            self.cells.push_front(cell);
        } else {
            self.cells.push_back(cell);
        }
    }

    fn drop_tail(&mut self) {
        if self.head_in_front {
            self.cells.pop_back();
        } else {
            self.cells.pop_front();
        }
    }
}

fn main() {
    glow_worm::run(solve);
}
