//! Trees with many tiers, with wide tiers, and with gaps in their tiers.

use testgen::Gen;
use testgen::TreeShape::*;

fn generate(gen: &mut Gen) {
    let shape = gen.shape(&[Zigzag, Complete, Bushy, Straggly, LeftChain, Bushy, RightChain]);
    let count = gen.length(0, 12, 100_000);
    let tree = gen.tree(shape, count);
    let weights = gen.ints(count, 1..=gen.scale(9, 20, 1000));
    gen.tree_lines(&tree, &weights);
}

fn main() {
    testgen::run(generate);
}
