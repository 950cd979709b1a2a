//! Sets that overlap, nearly complete or lie far apart, among stamps that fit in none.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Two long runs, each a stamp short of a set: the most work for a walk from every start.
    JustShort,
    /// The same, but the value that is missing was there until a set used it.
    UsedUp,
    /// Overlapping sets, in which a few stamps have been changed.
    Overlapping,
    /// Any values from a narrow range, with uneven counts.
    Dense,
    /// Small sets anywhere up to the greatest value.
    Scattered,
    /// Sets of one stamp: the greatest answer.
    Singles,
    /// One set of all the stamps, up to the greatest value.
    OneSet,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[JustShort, UsedUp, Overlapping, Dense, Scattered, Singles, OneSet]);
    let count = gen.length(1, 12, 200_000);
    let most: usize = gen.scale(12, 20, 1_000_000_000).max(count);
    let size = match shape {
        JustShort | UsedUp => count / 2 + 1,
        Overlapping | Dense => gen.int(2..=count.isqrt() + 1),
        Scattered => gen.int(2..=3),
        Singles => 1,
        OneSet => count,
    };
    let mut values: Vec<usize> = match shape {
        JustShort => (1..=count + 1).filter(|&value| value != size).collect(),
        UsedUp => (1..=size).chain(1..size).collect(),
        Dense => gen.ints(count, 1..=count / 3 + 2),
        Singles => gen.ints(count, 1..=most.min(999)),
        OneSet => (most - count + 1..=most).collect(),
        Overlapping | Scattered => {
            let last_start = if let Scattered = shape { most - size + 1 } else { size + 1 };
            let starts = gen.ints(count.div_ceil(size), 1..=last_start);
            let mut values: Vec<usize> = starts.iter().flat_map(|&at| at..at + size).collect();
            for _ in 0..gen.int(0..=2) {
                values[gen.int(0..=count - 1)] = gen.int(1..=last_start);
            }
            values
        }
    };
    values.truncate(count);
    gen.shuffle(&mut values);
    gen.line([values.len(), size]);
    gen.line(values);
}

fn main() {
    testgen::run(generate);
}
