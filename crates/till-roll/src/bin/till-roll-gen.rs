//! Rolls whose running totals never repeat, always repeat, or repeat only in 32 bits.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Any amounts, so that nearly all totals differ.
    Random,
    /// Amounts near 0, so that the total keeps coming back.
    Petty,
    /// Nothing but exchanges: every run counts.
    Zeros,
    /// Each sale is refunded at once.
    Refunded,
    /// Sales of one power of two, and exchanges: totals that differ agree in their low bits.
    Round,
    /// Nothing but refunds, for a gap far below 0.
    Refunds,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Random, Petty, Zeros, Refunded, Round, Refunds]);
    let count = gen.length(1, 10, 400_000);
    let most: i64 = gen.scale(1, 6, 1_000_000_000);

    let amounts = match shape {
        Random => gen.ints(count, -most..=most),
        Petty => gen.ints(count, -2..=2),
        Zeros => vec![0; count],
        Refunded => [most, -most].into_iter().cycle().take(count).collect(),
        Round => (0..count).map(|_| gen.pick(&[0, 1 << most.ilog2()])).collect(),
        Refunds => gen.ints(count, -most..=-1),
    };
    // The sum of some run, so that the answer is seldom 0; a small roll sometimes misses it by 1.
    let start = gen.int(0..=count - 1);
    let sum: i64 = amounts[start..=gen.int(start..=count - 1)].iter().sum();
    let gap = sum + i64::from(count <= 10 && gen.chance(0.2));
    gen.line([count as i64, gap]);
    gen.line(amounts);
}

fn main() {
    testgen::run(generate);
}
