//! Long totals, updates near the front, and profits at the ends of their range.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Mostly totals of nearly all the stalls, with some updates between them.
    LongTotals,
    /// Mostly updates near the front, each of which changes nearly every prefix sum.
    EarlyUpdates,
    /// Every profit starts at the greatest.
    Rich,
    /// Every profit starts at the least.
    Poor,
    /// Every profit starts at 0.
    Zeros,
    /// A few stalls, so that each changes again and again.
    Few,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LongTotals, EarlyUpdates, Rich, Poor, Zeros, Few, Random]);
    let is_for_time = matches!(shape, LongTotals | EarlyUpdates);
    let stalls = match shape {
        Few => gen.int(1..=4),
        Zeros | Random => gen.length(1, 9, 1 << 15),
        _ => gen.length(1, 9, 200_000),
    };
    let count = gen.length(1, 10, if is_for_time { 100_000 } else { 10_000 });
    let most = if is_for_time { gen.grow(1, 9, 99) } else { gen.scale(1, 9, 1_000_000_000) };
    let profits = match shape {
        Rich => vec![most; stalls],
        Poor => vec![-most; stalls],
        Zeros => vec![0; stalls],
        _ => gen.array(ArrayShape::Random, stalls, -most..=most),
    };
    let chance_of_update = match shape {
        LongTotals => 0.1,
        EarlyUpdates => 0.8,
        _ => 0.5,
    };

    gen.line([stalls, count]);
    gen.line(profits);
    let last = stalls - 1;
    for time in 0..count {
        let (near, far) = (gen.int(0..=last / 50), last - gen.int(0..=last / 50));
        let (one, other) = (gen.int(0..=last), gen.int(0..=last));
        let request = if time == 0 && matches!(shape, Rich | Poor) {
            format!("total 0 {last}")
        } else if time + 1 < count && gen.chance(chance_of_update) {
            let stall = if shape == EarlyUpdates { near } else { one };
            let any = gen.int(-most..=most);
            format!("update {stall} {}", gen.pick(&[any, any, -most, 0, most]))
        } else if is_for_time {
            format!("total {near} {far}")
        } else {
            format!("total {} {}", one.min(other), one.max(other))
        };
        gen.line([request]);
    }
}

fn main() {
    testgen::run(generate);
}
