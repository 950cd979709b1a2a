//! Readings that arrive at either end of those so far, in their very middle, or anywhere.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    Falling,
    Rising,
    /// Low and high in turn, ever closer, so that each belongs in the middle.
    Closing,
    /// Low and high in turn, ever further apart.
    Opening,
    /// Only the two extremes and zero.
    Ties,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Falling, Rising, Closing, Opening, Ties, Random]);
    let count = gen.length(1, 10, 500_000);
    let most = gen.scale(1, 9, 1_000_000_000i32);
    let mut readings = gen.ints(count, -most..=most);
    match shape {
        Falling => readings.sort_unstable_by(|a, b| b.cmp(a)),
        Rising => readings.sort_unstable(),
        Closing => readings = from_both_ends(readings),
        Opening => readings = from_both_ends(readings).into_iter().rev().collect(),
        Ties => readings.fill_with(|| gen.pick(&[-most, 0, most])),
        Random => {}
    }
    gen.line([count]);
    gen.line(readings);
}

/// The least, the greatest, the second least, and so on.
fn from_both_ends(mut readings: Vec<i32>) -> Vec<i32> {
    readings.sort_unstable();
    let pairs = readings.iter().zip(readings.iter().rev());
    pairs.flat_map(|(&low, &high)| [low, high]).take(readings.len()).collect()
}

fn main() {
    testgen::run(generate);
}
