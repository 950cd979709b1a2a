//! Seasons in which the day of cleaning and the feed both change the best plan.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Any prices, and cheap feed.
    Noise,
    /// Low and high prices in turn, and free feed: every second chance is lost to cleaning.
    Zigzag,
    /// Rising prices, with feed near the daily rise: long holds that barely pay.
    Rising,
    /// Falling prices: no deal pays.
    Falling,
    /// Each price is 0 or the most, and feed may cost anything.
    DearFeed,
    /// Nothing, the most, nothing, over and over, and free feed: the greatest answer.
    Richest,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Noise, Zigzag, Rising, Falling, DearFeed, Richest]);
    let days = gen.length(1, 12, 100_000);
    let most: i64 = gen.scale(2, 15, 1_000_000_000);
    let feed = match shape {
        Noise | Falling => gen.int(0..=most / 6),
        Zigzag | Richest => 0,
        Rising => most / (days as i64 + 1),
        DearFeed => gen.int(0..=most),
    };
    let prices = match shape {
        Noise => gen.ints(days, 0..=most),
        Zigzag => gen.array(ArrayShape::Zigzag, days, 0..=most),
        Rising => gen.array(ArrayShape::Rising, days, 0..=most),
        Falling => gen.array(ArrayShape::Falling, days, 0..=most),
        DearFeed => gen.array(ArrayShape::BothEnds, days, 0..=most),
        Richest => [0, most, 0].into_iter().cycle().take(days).collect(),
    };
    gen.line([days as i64, feed]);
    gen.line(prices);
}

fn main() {
    testgen::run(generate);
}
