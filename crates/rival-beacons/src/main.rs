//! Backtracking with pruning, as for N queens. A clash among the first rows dooms every plan that
//! starts with them. So place the beacons row by row, never on a cell that clashes, and take each
//! back once its plans are counted.
//!
//! O(c) time for each partial plan with no clash: about 134,000 at most. O(r + c) memory.

use kit::{Cell, Grid};
use rival_beacons::Plans;

/// Two beacons are close if neither their rows nor their columns are further apart than this.
const CLOSE: usize = 2;

fn solve(chart: &Grid<Option<u64>>) -> Option<Plans> {
    complete(chart, &mut Beacons::new(chart.columns()))
}

/// The ways to fill the rows below `beacons`, and the least cost of those rows alone.
fn complete(chart: &Grid<Option<u64>>, beacons: &mut Beacons) -> Option<Plans> {
    let row = beacons.placed.len();
    if row == chart.rows() {
        return Some(Plans { count: 1, least_cost: 0 });
    }
    let mut plans = Plans { count: 0, least_cost: u64::MAX };
    for column in 0..chart.columns() {
        let cell = (row, column);
        let Some(price) = chart[cell] else { continue };
        if beacons.clash_with(cell) {
            continue;
        }
        beacons.push(cell);
        if let Some(below) = complete(chart, beacons) {
            plans.count += below.count;
            plans.least_cost = plans.least_cost.min(price + below.least_cost);
        }
        beacons.pop();
    }
    (plans.count > 0).then_some(plans)
}

/// The beacons of the first rows, and the lines that they occupy.
struct Beacons {
    placed: Vec<Cell>,
    columns: Vec<bool>,
    /// Indexed by `row + column`.
    rising: Vec<bool>,
    /// Indexed by `row - column`, plus the width so that it is never negative.
    falling: Vec<bool>,
}

impl Beacons {
    fn new(width: usize) -> Self {
        Beacons {
            placed: Vec::new(),
            columns: vec![false; width],
            rising: vec![false; 2 * width],
            falling: vec![false; 2 * width],
        }
    }

    /// Whether a beacon on this cell of the next row would break a rule.
    fn clash_with(&self, (row, column): Cell) -> bool {
        let mut recent = self.placed.iter().rev().take(CLOSE);
        self.columns[column]
            || self.rising[row + column]
            || self.falling[row + self.columns.len() - column]
            || recent.any(|&(_, other)| other.abs_diff(column) <= CLOSE)
    }

    fn push(&mut self, cell: Cell) {
        self.placed.push(cell);
        self.mark(cell, true);
    }

    fn pop(&mut self) {
        let cell = self.placed.pop().expect("a beacon was placed");
        self.mark(cell, false);
    }

    fn mark(&mut self, (row, column): Cell, occupied: bool) {
        self.columns[column] = occupied;
        self.rising[row + column] = occupied;
        self.falling[row + self.columns.len() - column] = occupied;
    }
}

fn main() {
    rival_beacons::run(solve);
}
