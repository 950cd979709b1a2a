//! Seasons in which the best start changes every day, and terms from tight to loose.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Nearly all days gain, so that the oldest start is the best and is always about to leave.
    Gains,
    /// Every day loses, so that the newest start is the best and the answer is negative.
    Losses,
    /// Any profits, and a wide choice of lengths.
    Random,
    /// Any profits, and a choice of one to three lengths.
    Tight,
    /// Profits near 0, so that many totals tie.
    Ties,
    /// Good spells and bad spells, each about as long as a lease.
    Spells,
    /// The greatest profit on every day, and any length: the greatest answer.
    Richest,
    /// The greatest loss on every day, and a lease of the whole season: the least answer.
    Poorest,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Gains, Losses, Random, Tight, Ties, Spells, Richest, Poorest]);
    let days = gen.length(1, 10, 500_000);
    let most: i64 = gen.scale(1, 9, 1_000_000);

    let shortest = match shape {
        Gains | Losses => gen.int(1..=days.min(3)),
        Poorest => days,
        _ => gen.int(1..=days.div_ceil(3)),
    };
    let longest = match shape {
        Gains | Losses | Spells => shortest.max(days / 2),
        Tight => days.min(shortest + gen.int(0..=2)),
        Random | Ties => gen.int(shortest..=days),
        Richest | Poorest => days,
    };
    let mut profits = match shape {
        Gains | Spells => gen.ints(days, 1..=most),
        Losses => gen.ints(days, -most..=-1),
        Random | Tight => gen.ints(days, -most..=most),
        Ties => gen.ints(days, -1..=1),
        Richest => vec![most; days],
        Poorest => vec![-most; days],
    };
    match shape {
        // One loss, so that a special case for seasons without any does not apply.
        Gains => profits[gen.int(0..=days - 1)] = -1,
        Spells => profits.chunks_mut(shortest + 1).step_by(2).flatten().for_each(|day| *day *= -1),
        _ => {}
    }
    gen.line([days, shortest, longest]);
    gen.line(profits);
}

fn main() {
    testgen::run(generate);
}
