//! A hash set for each row, column and bay holds the versions that were left there. A desk's bay is
//! named by its row and column, each divided by the bay's size, so one pass settles every paper.
//!
//! O(r c) time and memory.

use std::collections::HashSet;

use kit::Grid;

fn solve(hall: &Grid<u32>, bay_rows: usize, bay_columns: usize) -> u32 {
    let bays_across = hall.columns() / bay_columns;
    let mut in_row = vec![HashSet::new(); hall.rows()];
    let mut in_column = vec![HashSet::new(); hall.columns()];
    let mut in_bay = vec![HashSet::new(); hall.rows() / bay_rows * bays_across];
    let mut taken = 0;
    for (row, column) in hall.cells() {
        let version = hall[(row, column)];
        if version == 0 {
            continue;
        }
        let bay = row / bay_rows * bays_across + column / bay_columns;
        let sets = [&mut in_row[row], &mut in_column[column], &mut in_bay[bay]];
        if sets.iter().any(|set| set.contains(&version)) {
            taken += 1;
        } else {
            for set in sets {
                set.insert(version);
            }
        }
    }
    taken
}

fn main() {
    exam_hall::run(solve);
}
