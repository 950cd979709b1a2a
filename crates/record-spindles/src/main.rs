//! A queue from two stacks. Moving a whole stack across reverses it, which brings its oldest record
//! to the top and leaves the others in order beneath. So move only when the right stack is empty.
//!
//! O(1) amortised time for each event, since a record is moved at most once; O(q) memory.

use record_spindles::{Played, Studio};

struct Spindles {
    /// The newest record is on top.
    left: Vec<u32>,
    /// The oldest record is on top, and all are older than any on the left.
    right: Vec<u32>,
}

impl Studio for Spindles {
    fn new() -> Self {
        Spindles { left: Vec::new(), right: Vec::new() }
    }

    fn request(&mut self, disc: u32) {
        self.left.push(disc);
    }

    fn play(&mut self) -> Option<Played> {
        let mut moves = 0;
        if self.right.is_empty() {
            while let Some(disc) = self.left.pop() {
                self.right.push(disc);
                moves += 1;
            }
        }
        let disc = self.right.pop()?;
        Some(Played { disc, moves })
    }

    fn waiting(&mut self) -> usize {
        self.left.len() + self.right.len()
    }
}

fn main() {
    record_spindles::run::<Spindles>();
}
