//! A running median with two heaps. Only the place where the lower half of the readings meets the
//! upper half matters. Keep each half in a heap whose top faces the other: the typical reading is
//! the top of the lower.
//!
//! O(log n) time for each reading; O(n) memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Nothing in `lower` exceeds anything in `upper`, and `lower` is as large or one larger.
#[derive(Default)]
struct Halves {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl Halves {
    fn add(&mut self, reading: i32) {
        // The half that must grow gets what the other can best spare, the new reading included.
        if self.lower.len() == self.upper.len() {
            self.upper.push(Reverse(reading));
            let Reverse(least) = self.upper.pop().expect("a reading was just pushed");
            self.lower.push(least);
        } else {
            self.lower.push(reading);
            let greatest = self.lower.pop().expect("a reading was just pushed");
            self.upper.push(Reverse(greatest));
        }
    }

    fn typical(&self) -> i32 {
        *self.lower.peek().expect("there is a reading")
    }
}

fn solve(readings: &[i32]) -> Vec<i32> {
    let mut halves = Halves::default();
    let mut shown = Vec::new();
    for &reading in readings {
        halves.add(reading);
        shown.push(halves.typical());
    }
    shown
}

fn main() {
    typical_brightness::run(solve);
}
