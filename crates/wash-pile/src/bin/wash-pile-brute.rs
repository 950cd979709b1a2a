//! Look through the whole pile, from the top, for every question.
//!
//! O(q) time for each request; O(q) memory.

use wash_pile::{Garment, Pile};

struct Laundry {
    ratings: Vec<u32>,
}

impl Pile for Laundry {
    fn new() -> Self {
        Laundry { ratings: Vec::new() }
    }

    fn put(&mut self, rating: u32) {
        self.ratings.push(rating);
    }

    fn take(&mut self) -> Option<u32> {
        self.ratings.pop()
    }

    fn weakest(&mut self) -> Option<Garment> {
        let (rating, above) = self.ratings.iter().rev().copied().zip(0..).min()?;
        Some(Garment { rating, above })
    }
}

fn main() {
    wash_pile::run::<Laundry>();
}
