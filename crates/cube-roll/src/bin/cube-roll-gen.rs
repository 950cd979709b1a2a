//! Boards from one great region to none at all.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// One value everywhere: the most work for a flood fill.
    Uniform,
    /// Any value anywhere.
    Noise,
    /// Two values at random, in winding regions.
    Patches,
    /// Two values that touch their own kind only at corners.
    Chessboard,
    /// Each row has one value, with a few specks.
    Stripes,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Uniform, Noise, Patches, Chessboard, Stripes]);
    let (side, turns) = (gen.length(2, 4, 20), gen.length(1, 16, 1000));
    let pair = gen.distinct(2, 1..=6);
    gen.line([side, turns]);
    for row in 0..side {
        let stripe = gen.int(1..=6);
        let value = |column: usize| match shape {
            Uniform => pair[0],
            Patches => gen.pick(&pair),
            Chessboard => pair[(row + column) % 2],
            Stripes if gen.chance(0.85) => stripe,
            Noise | Stripes => gen.int(1..=6),
        };
        let values: Vec<u32> = (0..side).map(value).collect();
        gen.line(values);
    }
}

fn main() {
    testgen::run(generate);
}
