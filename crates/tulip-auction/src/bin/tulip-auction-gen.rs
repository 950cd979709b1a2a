//! Bids that always win, never win or tie, for lots from one to more than there are bids.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Many lots, and each bid beats a winner: the most work for a search for the lowest.
    Rising,
    /// Any bids, and the takings as often: the most work for adding up again.
    Noise,
    /// Once the lots are taken, no bid gets in.
    Falling,
    /// Only nothing and the most: ties, and winning bids of 0.
    Ties,
    /// A single lot.
    OneLot,
    /// A lot for every request, and the most in every bid: the greatest takings.
    Richest,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Rising, Noise, Falling, Ties, OneLot, Richest]);
    let count = gen.length(1, 12, 150_000);
    let most: u32 = gen.scale(1, 20, 1_000_000_000);
    let (lots, order, share_of_takings) = match shape {
        Rising => (count.div_ceil(2), ArrayShape::Rising, 0.02),
        Noise => (count.div_ceil(3), ArrayShape::Random, 0.5),
        Falling => (gen.int(1..=count), ArrayShape::Falling, 0.2),
        Ties => (count.div_ceil(2), ArrayShape::BothEnds, 0.2),
        OneLot => (1, ArrayShape::Random, 0.2),
        Richest => (count, ArrayShape::AllMost, 0.0),
    };
    gen.line([lots, count]);
    for amount in gen.array(order, count - 1, 0..=most) {
        if gen.chance(share_of_takings) {
            gen.line(["takings"]);
        } else {
            gen.line([format!("bid {amount}")]);
        }
    }
    gen.line(["takings"]);
}

fn main() {
    testgen::run(generate);
}
