//! Boxes in which what is left of a candle is the shortest, the longest, or nothing.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// One candle outlasts all the others: the most evenings, and a large answer.
    Giant,
    Plain(ArrayShape),
    /// Lengths of very different sizes, so that what is left goes back anywhere in the order.
    Scattered,
}

fn generate(gen: &mut Gen) {
    use {ArrayShape::*, Shape::*};
    let shape = gen.shape(&[
        Giant,
        Plain(Random),
        Scattered,
        Plain(FewValues),
        Plain(Rising),
        Plain(AllMost),
    ]);
    let count = gen.length(1, 9, 150_000);
    let top: u32 = gen.scale(1, 60, 1_000_000_000);
    let candles = match shape {
        Giant => {
            let mut candles = gen.ints(count, 1..=(top / count as u32).max(1));
            candles[gen.int(0..=count - 1)] = top;
            candles
        }
        Plain(spread) => gen.array(spread, count, 1..=top),
        Scattered => (0..count)
            .map(|_| {
                let most = top >> gen.int(0..=top.ilog2());
                gen.int(1..=most)
            })
            .collect(),
    };
    gen.line([count]);
    gen.line(candles);
}

fn main() {
    testgen::run(generate);
}
