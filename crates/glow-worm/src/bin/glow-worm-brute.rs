//! Keep the worm as a plain list from head to tail. Search it, shift it and reverse it as needed.
//!
//! O(n · length) time, O(rc) memory.

use glow_worm::{Outcome, Tile};
use kit::{Direction, Grid};

fn solve(mut screen: Grid<Tile>, presses: &str) -> Outcome {
    let mut worm = vec![(0, 1), (0, 0)];
    let mut bumps = 0;
    for press in presses.chars() {
        if press == 'S' {
            worm.reverse();
            continue;
        }
        let leads_to_head = |&way: &Direction| screen.step(worm[1], way) == Some(worm[0]);
        let heading = Direction::ALL.into_iter().find(leads_to_head).expect("segments touch");
        let way = match press {
            'L' => heading.counter_clockwise(),
            'R' => heading.clockwise(),
            _ => heading,
        };
        match screen.step(worm[0], way) {
            Some(cell) if screen[cell] != Tile::Wall && !worm[..worm.len() - 1].contains(&cell) => {
                worm.insert(0, cell);
                if screen[cell] == Tile::Empty {
                    worm.pop();
                }
                screen[cell] = Tile::Empty;
            }
            _ => bumps += 1,
        }
    }
    Outcome { bumps, length: worm.len(), head: worm[0], tail: worm[worm.len() - 1] }
}

fn main() {
    glow_worm::run(solve);
}
