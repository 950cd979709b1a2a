//! Trains with very many blocks or very few, and with every kind of remainder.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The most blocks, which punishes a walk along the whole train for each.
    Singles,
    /// Nearly as many, and each of them changes.
    Short,
    /// One block, which punishes a walk along the block for each wagon.
    Whole,
    /// One block, and a remainder that is almost another.
    OverHalf,
    /// The last block is exactly full.
    Exact,
    /// Any size, even more than the train.
    Any,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Singles, Short, Whole, OverHalf, Exact, Any]);
    let count = gen.length(1, 12, 200_000);
    let block = match shape {
        Singles => 1,
        Short => gen.int(2..=3),
        Whole => count,
        OverHalf => count / 2 + 1,
        Exact => (1..=count.isqrt()).rfind(|&size| count.is_multiple_of(size)).unwrap_or(1),
        Any => gen.int(1..=(count + 2).min(200_000)),
    };
    let loads = gen.ints(count, 1..=gen.scale(1, 20, 1_000_000_000));
    gen.line([count, block]);
    gen.line(loads);
}

fn main() {
    testgen::run(generate);
}
