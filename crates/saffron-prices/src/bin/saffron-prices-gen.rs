//! Records in which jars wait long, and many are sold on the same day.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Falling, and then the highest price on the last day.
    LateSpike,
    /// Falling, and then rising through the same range.
    Valley,
    /// One price throughout, but for a higher one on the last day.
    Plateau,
    /// Never falling: the worst for a search that looks back.
    Rising,
    /// Three prices, so that ties abound.
    Ties,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LateSpike, Valley, Plateau, Rising, Ties, Random]);
    let days = gen.length(1, 10, 400_000);
    let highest: u32 = gen.scale(3, 12, 1_000_000_000);

    let mut prices = match shape {
        LateSpike => gen.ints(days, 1..=highest - 1),
        Plateau => vec![highest - 1; days],
        Ties => gen.ints(days, highest - 2..=highest),
        Valley | Rising | Random => gen.ints(days, 1..=highest),
    };
    match shape {
        LateSpike | Plateau => {
            prices.sort_unstable_by(|a, b| b.cmp(a));
            prices[days - 1] = highest;
        }
        Valley => {
            let (falling, rising) = prices.split_at_mut(days / 2);
            falling.sort_unstable_by(|a, b| b.cmp(a));
            rising.sort_unstable();
        }
        Rising => prices.sort_unstable(),
        Ties | Random => {}
    }
    gen.line([days]);
    gen.line(prices);
}

fn main() {
    testgen::run(generate);
}
