//! Give the rows different columns in every possible way, and only then look at the rules.
//!
//! O(c! · r²) time at most.

use kit::Grid;
use rival_beacons::Plans;

fn solve(chart: &Grid<Option<u64>>) -> Option<Plans> {
    let mut columns: Vec<usize> = (0..chart.columns()).collect();
    let mut costs = Vec::new();
    shuffle_from(0, &mut columns, chart, &mut costs);
    Some(Plans { count: costs.len() as u64, least_cost: *costs.iter().min()? })
}

fn shuffle_from(
    row: usize,
    columns: &mut [usize],
    chart: &Grid<Option<u64>>,
    costs: &mut Vec<u64>,
) {
    if row == chart.rows() {
        costs.extend(cost(&columns[..row], chart));
        return;
    }
    for other in row..columns.len() {
        columns.swap(row, other);
        shuffle_from(row + 1, columns, chart, costs);
        columns.swap(row, other);
    }
}

/// The cost of a beacon in each row's column, if that is a plan.
fn cost(columns: &[usize], chart: &Grid<Option<u64>>) -> Option<u64> {
    for lower in 0..columns.len() {
        for upper in 0..lower {
            let (down, across) = (lower - upper, columns[lower].abs_diff(columns[upper]));
            if down == across || (down <= 2 && across <= 2) {
                return None;
            }
        }
    }
    columns.iter().enumerate().map(|(row, &column)| chart[(row, column)]).sum()
}

fn main() {
    rival_beacons::run(solve);
}
