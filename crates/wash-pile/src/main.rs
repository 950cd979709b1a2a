//! A min stack. Nothing beneath a garment changes while it is in the pile, so each garment can
//! carry the place of the weakest one at or below it. The top garment then knows the answer.
//!
//! O(1) amortised time for each request; O(q) memory.

use wash_pile::{Garment, Pile};

struct Layer {
    rating: u32,
    /// The index of the weakest garment from the bottom up to this one.
    weakest: usize,
}

struct Laundry {
    layers: Vec<Layer>,
}

impl Pile for Laundry {
    fn new() -> Self {
        Laundry { layers: Vec::new() }
    }

    fn put(&mut self, rating: u32) {
        let weakest = match self.layers.last() {
            Some(top) if self.layers[top.weakest].rating < rating => top.weakest,
            _ => self.layers.len(),
        };
        self.layers.push(Layer { rating, weakest });
    }

    fn take(&mut self) -> Option<u32> {
        self.layers.pop().map(|top| top.rating)
    }

    fn weakest(&mut self) -> Option<Garment> {
        let index = self.layers.last()?.weakest;
        Some(Garment { rating: self.layers[index].rating, above: self.layers.len() - 1 - index })
    }
}

fn main() {
    wash_pile::run::<Laundry>();
}
