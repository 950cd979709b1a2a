//! Trees with many levels, with wide levels, and with a left side that is deeper than the right.

use testgen::TreeShape::*;
use testgen::{ArrayShape, Gen};

fn generate(gen: &mut Gen) {
    let (shape, values) = gen.shape(&[
        (Zigzag, ArrayShape::Random),
        (Complete, ArrayShape::Random),
        (Bushy, ArrayShape::Random),
        (Straggly, ArrayShape::Random),
        (LeftChain, ArrayShape::BothEnds),
        (RightChain, ArrayShape::FewValues),
    ]);
    let count = gen.length(0, 12, 100_000);
    let tree = gen.tree(shape, count);
    let most: i32 = gen.scale(3, 9, 1000);
    let values = gen.array(values, count, -most..=most);
    gen.tree_lines(&tree, &values);
}

fn main() {
    testgen::run(generate);
}
