//! Rows with long sorted suffixes and equal coins, some about to wrap round, in both directions.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// One late coin near the front of equal ones: every day has a long suffix to pass over.
    LoneCoin,
    /// The same, mirrored, for going backwards.
    LoneCoinBack,
    /// Any years, and any days.
    Noise,
    /// At most three different years.
    FewYears,
    /// A few coins, and then a long suffix that is at its last order.
    LongSuffix,
    /// The last row or the first, so that the list wraps round.
    Wrapping,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LoneCoin, LoneCoinBack, Noise, FewYears, LongSuffix, Wrapping]);
    let count = gen.length(1, 8, 100_000);
    let latest: u32 = gen.scale(2, 9, 2_000);
    let furthest: i32 = gen.grow(1, 4, 10);
    let days = match shape {
        LoneCoin => furthest,
        LoneCoinBack => -furthest,
        Noise => gen.int(-10..=10),
        _ => gen.int(1..=furthest) * gen.pick(&[-1, 1]),
    };
    let order = match shape {
        LoneCoin | LoneCoinBack => ArrayShape::AllLeast,
        Noise => ArrayShape::Random,
        FewYears => ArrayShape::FewValues,
        LongSuffix | Wrapping => ArrayShape::Falling,
    };
    let mut years = gen.array(order, count, 1..=latest);
    match shape {
        LoneCoin | LoneCoinBack => years[(count / 2).min(12)] = latest,
        LongSuffix => years[..(count / 3).min(3)].fill_with(|| gen.int(1..=latest)),
        _ => {}
    }
    if days < 0 {
        years.iter_mut().for_each(|year| *year = latest + 1 - *year);
    }
    gen.line([count as i32, days]);
    gen.line(years);
}

fn main() {
    testgen::run(generate);
}
