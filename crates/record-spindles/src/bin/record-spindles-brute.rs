//! Lay the spindles top to top, as one row with a divider that a move shifts by one place. Stamp
//! each record with its time, search for the oldest, and count the steps from the divider to it.
//!
//! O(q) time for each event; O(q) memory.

use record_spindles::{Played, Studio};

struct Row {
    /// Times and records, from the bottom of the left spindle to the bottom of the right.
    records: Vec<(usize, u32)>,
    on_left: usize,
    clock: usize,
}

impl Studio for Row {
    fn new() -> Self {
        Row { records: Vec::new(), on_left: 0, clock: 0 }
    }

    fn request(&mut self, disc: u32) {
        self.records.insert(self.on_left, (self.clock, disc));
        self.on_left += 1;
        self.clock += 1;
    }

    fn play(&mut self) -> Option<Played> {
        let oldest = (0..self.records.len()).min_by_key(|&place| self.records[place].0)?;
        let moves = oldest.abs_diff(self.on_left);
        self.on_left = oldest;
        Some(Played { disc: self.records.remove(oldest).1, moves })
    }

    fn waiting(&mut self) -> usize {
        self.records.len()
    }
}

fn main() {
    record_spindles::run::<Row>();
}
