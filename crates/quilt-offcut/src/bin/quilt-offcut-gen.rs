//! Lengths in every order, over widths that vary.

use testgen::{ArrayShape, Gen};

fn generate(gen: &mut Gen) {
    use ArrayShape::*;
    let shape = gen.shape(&[
        Rising,    // The longest searches to the right, and the deepest stack.
        Random,    // Short reaches on both sides.
        Falling,   // The longest searches to the left.
        Peak,      // The best rectangle lies in the middle, and reaches both ways.
        Valley,    // Two good rectangles, and a wide one across both.
        FewValues, // Many ties.
        AllMost,   // The greatest answer.
    ]);
    let count = gen.length(1, 10, 100_000);
    let widest: u64 = gen.scale(1, 4, 1_000);
    let longest: u64 = gen.scale(2, 9, 1_000_000);
    let widths = gen.array(if shape == AllMost { AllMost } else { Random }, count, 1..=widest);
    let lengths = gen.array(shape, count, 1..=longest);
    gen.line([count]);
    for (width, length) in widths.into_iter().zip(lengths) {
        gen.line([width, length]);
    }
}

fn main() {
    testgen::run(generate);
}
