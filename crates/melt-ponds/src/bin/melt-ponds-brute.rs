//! Label each cell with its own place. In each round a wet cell takes the least label of its wet
//! neighbours, until none changes. Then a pond bears the label of its first cell.
//!
//! O((rc)²) time, O(rc) memory.

use std::collections::BTreeMap;

use kit::Grid;

fn solve(depths: &Grid<u32>) -> Vec<u32> {
    let wet: Vec<_> = depths.cells().filter(|&cell| depths[cell] > 0).collect();
    let mut labels = Grid::new(depths.rows(), depths.columns(), depths.cells().collect());
    loop {
        let before = labels.clone();
        for &cell in &wet {
            for next in depths.neighbours(cell).filter(|&next| depths[next] > 0) {
                labels[cell] = labels[cell].min(before[next]);
            }
        }
        if labels == before {
            break;
        }
    }
    let mut volumes = BTreeMap::new();
    for cell in wet {
        *volumes.entry(labels[cell]).or_insert(0) += depths[cell];
    }
    volumes.into_values().collect()
}

fn main() {
    melt_ponds::run(solve);
}
