//! A water cell waits one minute longer than its best neighbour. Sweep the chart with that rule
//! until nothing changes.
//!
//! O((r · c)²) time, O(r · c) memory.

use kit::Grid;
use lifeboat_cover::{Cover, Tile};

fn solve(chart: &Grid<Tile>) -> Cover {
    let mut waits: Grid<Option<u32>> = chart.same_shape(None);
    let mut changed = true;
    while changed {
        changed = false;
        for cell in chart.cells() {
            let nearest = chart.neighbours(cell).filter_map(|next| waits[next]).min();
            let wait = match chart[cell] {
                Tile::Land => None,
                Tile::Water => nearest.map(|wait| wait + 1),
                Tile::Lifeboat => Some(0),
            };
            changed |= waits[cell] != wait;
            waits[cell] = wait;
        }
    }
    let water = chart.cells().filter(|&cell| chart[cell] == Tile::Water);
    Cover {
        longest_wait: chart.cells().filter_map(|cell| waits[cell]).max().unwrap_or(0),
        cut_off: water.filter(|&cell| waits[cell].is_none()).count(),
    }
}

fn main() {
    lifeboat_cover::run(solve);
}
