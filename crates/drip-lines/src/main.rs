//! Backtracking under constraints. Keep the herbs of each row, column and drip line as a bitmask,
//! so that testing, placing and undoing a herb are O(1). Filling the pots in reading order, with
//! the least herb first, meets the first plan first.
//!
//! O(n · P) time for P partial plans, O(n²) memory.

use drip_lines::Plans;
use kit::{Cell, Grid};

fn solve(herbs: Grid<usize>, lines: &Grid<usize>) -> Option<Plans> {
    let side = herbs.rows();
    let (empty, planted): (Vec<Cell>, Vec<Cell>) = herbs.cells().partition(|&pot| herbs[pot] == 0);
    let mut bench = Bench {
        herbs,
        lines,
        in_row: vec![0; side],
        in_column: vec![0; side],
        on_line: vec![0; side * side],
        plans: None,
    };
    for pot in planted {
        let herb = bench.herbs[pot];
        if !bench.allows(pot, herb) {
            return None;
        }
        bench.toggle(pot, herb);
    }
    bench.fill(&empty);
    bench.plans
}

struct Bench<'a> {
    herbs: Grid<usize>,
    lines: &'a Grid<usize>,
    in_row: Vec<u32>,
    in_column: Vec<u32>,
    on_line: Vec<u32>,
    plans: Option<Plans>,
}

impl Bench<'_> {
    fn fill(&mut self, empty: &[Cell]) {
        let Some((&pot, rest)) = empty.split_first() else {
            match &mut self.plans {
                Some(plans) => plans.count += 1,
                None => self.plans = Some(Plans { count: 1, first: self.herbs.clone() }),
            }
            return;
        };
        for herb in 1..=self.herbs.rows() {
            if self.allows(pot, herb) {
                self.herbs[pot] = herb;
                self.toggle(pot, herb);
                self.fill(rest);
                self.toggle(pot, herb);
            }
        }
    }

    fn allows(&self, pot: Cell, herb: usize) -> bool {
        let taken = self.in_row[pot.0] | self.in_column[pot.1] | self.on_line[self.lines[pot]];
        taken & (1 << herb) == 0
    }

    /// Records the herb in the pot's three masks, or takes it out again.
    fn toggle(&mut self, pot: Cell, herb: usize) {
        self.in_row[pot.0] ^= 1 << herb;
        self.in_column[pot.1] ^= 1 << herb;
        self.on_line[self.lines[pot]] ^= 1 << herb;
    }
}

fn main() {
    drip_lines::run(solve);
}
