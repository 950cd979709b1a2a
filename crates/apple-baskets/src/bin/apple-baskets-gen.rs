//! Rows in which the apples are spread out, lie at one end, or lie in a few baskets.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    Usual(ArrayShape),
    /// Only the first baskets have apples, so nearly every position is worth 0.
    EmptyTail,
    /// A few full baskets among nearly empty ones.
    Prizes,
}

fn generate(gen: &mut Gen) {
    use ArrayShape::*;
    use Shape::*;
    let shape = gen.shape(&[
        Usual(Random),
        EmptyTail,
        Prizes,
        Usual(Rising),
        Usual(Falling),
        Usual(BothEnds),
        Usual(AllMost),
        Usual(AllLeast),
    ]);
    let count = gen.length(1, 14, 100);
    let most: u32 = gen.scale(3, 20, 10_000);
    let baskets = match shape {
        Usual(shape) => gen.array(shape, count, 0..=most),
        EmptyTail => {
            let mut baskets = gen.ints(count.min(5), 1..=most);
            baskets.resize(count, 0);
            baskets
        }
        Prizes => (0..count).map(|_| if gen.chance(0.2) { most } else { gen.int(0..=2) }).collect(),
    };
    gen.line([count]);
    gen.line(baskets);
}

fn main() {
    testgen::run(generate);
}
