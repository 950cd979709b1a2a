//! Ranges from one number to all of them, with ends on squares and at the limits.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Wide ranges that all differ: the most work for a count through each.
    Wide,
    /// Short ranges anywhere.
    Narrow,
    /// A single number each.
    Single,
    /// Ranges that end on a square, the last number that a sieve must cross out.
    Squares,
    /// Ranges from 0, 1 or 2, the first of them as wide as can be: the greatest answer.
    FromTheStart,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Wide, Narrow, Single, Squares, FromTheStart]);
    let count = gen.length(1, 5, 50_000);
    let widest: usize = gen.grow(4, 50, 2_000_000);
    let limit: usize = gen.scale(4, 130, 2_000_000);
    gen.line([count]);
    for index in 0..count {
        let most = match shape {
            Wide => gen.int(widest / 4 * 3..=widest),
            Narrow | Single => gen.int(0..=limit),
            Squares => gen.int(0..=limit.isqrt()).pow(2),
            FromTheStart if index == 0 => widest,
            FromTheStart => gen.int(2..=widest),
        };
        let least = match shape {
            Wide => gen.int(0..=widest / 4),
            Narrow | Squares => most.saturating_sub(gen.int(0..=20)),
            Single => most,
            FromTheStart => gen.int(0..=2),
        };
        gen.line([least, most]);
    }
}

fn main() {
    testgen::run(generate);
}
