//! Lines on which neither the rates nor the spans alone give the order.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Any positions and rates.
    Noise,
    /// Rates within a factor of two, so that the spans matter as much.
    CloseRates,
    /// Evenly spaced poles at the highest rate: the greatest answer.
    Dearest,
    /// All poles crowd at one end.
    Crowded,
    /// Rates that rise and then fall.
    Peak,
    /// Each pole is free or has the highest rate.
    FreeOrDear,
    /// Every pole is free, which defeats a memo that takes 0 for "not computed".
    Free,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Noise, CloseRates, Dearest, Crowded, Peak, FreeOrDear, Free]);
    let count = gen.length(1, 7, 150);
    let length = gen.scale(2, 25, 1_000_000).max(count + 1);
    let most: usize = gen.scale(2, 9, 1_000_000);
    let mut positions = match shape {
        Dearest => (1..=count).map(|pole| pole * length / (count + 1)).collect(),
        Crowded if gen.chance(0.5) => (1..=count).collect(),
        Crowded => (length - count..length).collect(),
        _ => gen.distinct(count, 1..=length - 1),
    };
    positions.sort_unstable();
    let rates = match shape {
        Noise | Crowded => gen.ints(count, 0..=most),
        CloseRates => gen.ints(count, most / 2..=most),
        Dearest => vec![most; count],
        Free => vec![0; count],
        Peak => gen.array(ArrayShape::Peak, count, 0..=most),
        FreeOrDear => gen.array(ArrayShape::BothEnds, count, 0..=most),
    };
    gen.line([count, length]);
    for (position, rate) in positions.into_iter().zip(rates) {
        gen.line([position, rate]);
    }
}

fn main() {
    testgen::run(generate);
}
