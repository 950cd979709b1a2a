//! Trails that only rise, only fall, stay level, or go up and down.

use testgen::ArrayShape::{AllLeast, BothEnds, Falling, FewValues, Random, Rising, Valley};
use testgen::Gen;
use testgen::TreeShape::*;

fn generate(gen: &mut Gen) {
    // A child has a later index than its parent, so with `Rising` every stop has a view.
    let (shape, altitudes) = gen.shape(&[
        (Zigzag, Rising),
        (Bushy, Random),
        (Complete, FewValues),
        (Straggly, Valley),
        (LeftChain, AllLeast),
        (RightChain, Falling),
        (Bushy, BothEnds),
    ]);
    let count = gen.length(0, 12, 100_000);
    let tree = gen.tree(shape, count);
    let most: i32 = gen.scale(2, 9, 10_000);
    let altitudes = gen.array(altitudes, count, -most..=most);
    gen.tree_lines(&tree, &altitudes);
}

fn main() {
    testgen::run(generate);
}
