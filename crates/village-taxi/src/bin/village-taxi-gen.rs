//! Days from swamped to quiet, with callers from patient to hasty.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// All call early and nobody gives up: the longest queue, and the most rides.
    Rush,
    /// More work than time, so that many give up.
    Swamped,
    /// Few different times and lengths: ties of both kinds.
    Ties,
    /// Short rides with long gaps between them.
    Quiet,
    /// Nobody will wait at all.
    Hasty,
    /// Late calls, long rides and great patience: the latest times.
    Late,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Rush, Swamped, Ties, Quiet, Hasty, Late]);
    let count = gen.length(1, 8, 100_000);
    let most: usize = gen.scale(1, 20, 1_000_000_000);
    let (times, minutes, patience) = match shape {
        Rush => (0..=count.isqrt(), 1..=9, 9 * count..=9 * count),
        Swamped => (0..=2 * count, 1..=7, 0..=count),
        Ties => (0..=2, 1..=2, 0..=2 * count),
        Quiet => (0..=most, 1..=(most / count / 2).max(1), 0..=most / count),
        Hasty => (0..=count, 1..=3, 0..=0),
        Late => (most / 2..=most, most.div_ceil(2)..=most, most / 2..=most),
    };
    gen.line([count]);
    for _ in 0..count {
        let booking = [&times, &minutes, &patience].map(|range| gen.int(range.clone()));
        gen.line(booking);
    }
}

fn main() {
    testgen::run(generate);
}
