//! Heaviest weights from 1 gram to more than any load.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Only weights of 1: the greatest counts, and the most work for one weight at a time.
    OnlyOnes,
    /// The heaviest weight is at least the greatest load: plain counts of ones.
    Ample,
    /// The heaviest weight is near the square root of the greatest load.
    Middling,
    /// The greatest load is a power of two or one less, and the heaviest weight is near it.
    Brink,
    /// Any load and any weight.
    Any,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[OnlyOnes, Ample, Middling, Brink, Any]);
    let most = gen.length(1, 24, 100_000);
    let greatest = match shape {
        Brink => (1 << most.ilog2()) - gen.int(0..=1usize),
        Any => gen.int(0..=most),
        _ => most,
    };
    let heaviest = match shape {
        OnlyOnes => 1,
        Ample => gen.scale(1, 24, 131_072).max(most).next_power_of_two(),
        Middling => most.isqrt().next_power_of_two(),
        Brink => 1 << most.ilog2().saturating_sub(gen.int(0..=1)),
        Any => 1 << gen.int(0..=most.ilog2() + 1),
    };
    gen.line([greatest, heaviest]);
}

fn main() {
    testgen::run(generate);
}
