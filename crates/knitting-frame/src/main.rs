//! A history for each key, with binary search. Each needle keeps only its changes of wool, with
//! the row from which each holds. Rows only grow, so a history is sorted as it is written, and a
//! stitch has the colour of the last change at or before its row.
//!
//! O(log q) time for `stitch`, and amortised O(1) for `load` and `knit`; O(n + q) memory.

use knitting_frame::Frame;

#[derive(Clone)]
struct Change {
    from_row: u64,
    colour: u32,
}

struct Histories {
    rows_knitted: u64,
    changes_of: Vec<Vec<Change>>,
}

impl Frame for Histories {
    fn new(needles: usize) -> Self {
        Histories { rows_knitted: 0, changes_of: vec![Vec::new(); needles] }
    }

    fn load(&mut self, needle: usize, colour: u32) {
        self.changes_of[needle].push(Change { from_row: self.rows_knitted, colour });
    }

    fn knit(&mut self, rows: u64) {
        self.rows_knitted += rows;
    }

    fn stitch(&mut self, needle: usize, row: u64) -> Option<u32> {
        if row >= self.rows_knitted {
            return None;
        }
        let changes = &self.changes_of[needle];
        let in_time = changes.partition_point(|change| change.from_row <= row);
        changes[..in_time].last().map(|change| change.colour)
    }
}

fn main() {
    knitting_frame::run::<Histories>();
}
