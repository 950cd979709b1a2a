//! Hives on a few lines or on none, with slopes that are mirrored, upright or very nearly equal.

use testgen::Gen;

const LIMIT: i64 = 1_000_000_000;

#[derive(Clone, Copy)]
enum Shape {
    /// Hives anywhere, so that nearly each has a line of its own.
    Scattered,
    /// A few lines and their mirror images, with hives on both sides of the shed.
    Spokes,
    /// A tiny patch round the shed: shared places, and lines along the axes.
    Patch,
    /// The shed in a corner and the hives near the far one: slopes that a double cannot tell apart.
    NearlyParallel,
    /// All on one line: the greatest answer.
    OneLine,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Scattered, Spokes, Patch, NearlyParallel, OneLine]);
    let count = gen.length(1, 10, 100_000);
    let most: i64 = gen.scale(6, 12, LIMIT);
    let shed = match shape {
        NearlyParallel => [-most; 2],
        _ => [gen.int(-most / 2..=most / 2), gen.int(-most / 2..=most / 2)],
    };
    let stride = (most / 2).isqrt();
    let lines = if let OneLine = shape { 1 } else { 2 };
    let steps: Vec<Vec<i64>> = (0..lines).map(|_| gen.ints(2, 0..=stride)).collect();
    gen.line([count]);
    gen.line(shed);
    for _ in 0..count {
        let hive = match shape {
            Scattered => [gen.int(-most..=most), gen.int(-most..=most)],
            Patch => shed.map(|at| at + gen.int(-2..=2)),
            NearlyParallel => {
                let x = most - gen.int(0..=(count as i64).min(most));
                [x, x - gen.int(1..=2)]
            }
            Spokes | OneLine => {
                let (step, times) = (gen.pick(&steps), gen.int(-stride..=stride));
                let mirror = if let Spokes = shape { gen.pick(&[-1, 1]) } else { 1 };
                [shed[0] + times * step[0], shed[1] + times * step[1] * mirror]
            }
        };
        gen.line(hive);
    }
}

fn main() {
    testgen::run(generate);
}
