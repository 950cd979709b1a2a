//! Factors so near 1 or -1 that every press matters, and scales that vanish or reach their limit.

use testgen::Gen;

/// Factors are drawn in billionths.
const ONE: i64 = 1_000_000_000;

#[derive(Clone, Copy)]
enum Presses {
    Most,
    Least,
    /// At full size, the least odd number.
    NextToLeast,
    Any,
}

#[derive(Clone, Copy)]
enum Shape {
    NearOne,
    NearMinusOne,
    One,
    MinusOne,
    /// The scale goes towards 0, and its inverse overflows.
    Vanishing,
    /// Any factor, with as many of the presses as the limit on the scale allows.
    Wide,
}

fn generate(gen: &mut Gen) {
    use Presses::*;
    use Shape::*;
    let (shape, presses) = gen.shape(&[
        (NearOne, Most),
        (NearOne, Least),
        (NearMinusOne, Most),
        (NearMinusOne, Least),
        (NearMinusOne, NextToLeast),
        (NearOne, Any),
        (NearMinusOne, Any),
        (One, Least),
        (MinusOne, Any),
        (Vanishing, Most),
        (Vanishing, Least),
        (Wide, Most),
        (Wide, Any),
    ]);
    let most = gen.scale(1, 12, i32::MAX);
    let mut presses = match presses {
        Most => most,
        Least => -most - 1,
        NextToLeast => -most,
        Any => gen.int(-most - 1..=most),
    };

    // More presses take a smaller distance from 1, on the side where the scale grows.
    let step = (ONE / 10_i64.pow(most.ilog10() + 1)).max(1);
    let near_one = ONE + i64::from(presses.signum()) * gen.int(1..=9) * step;
    let largest = gen.scale(2, 4, 100) * ONE / step;
    let sign = gen.pick(&[-1, 1]);
    let billionths = match shape {
        NearOne => near_one,
        NearMinusOne => -near_one,
        One => ONE,
        MinusOne => -ONE,
        Vanishing if presses < 0 => sign * gen.int(2 * ONE / step..=largest) * step,
        Vanishing => sign * gen.int(0..=ONE / 2 / step) * step,
        Wide => sign * gen.int(0..=largest) * step,
    };
    let factor = billionths as f64 / ONE as f64;
    while factor.abs().powf(f64::from(presses)) > 1e9 {
        presses /= 2;
    }
    gen.line([factor.to_string(), presses.to_string()]);
}

fn main() {
    testgen::run(generate);
}
