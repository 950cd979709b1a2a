//! Deep trees, full trees, and trees in which many nodes have only one child.

use testgen::Gen;
use testgen::TreeShape::*;

fn generate(gen: &mut Gen) {
    let shape = gen.shape(&[Zigzag, Complete, Bushy, Straggly, LeftChain, RightChain]);
    let count = gen.length(0, 12, 10_000);
    let tree = gen.tree(shape, count);
    let most: i32 = gen.scale(3, 9, 1000);
    let values = gen.ints(count, -most..=most);
    gen.tree_lines(&tree, &values);
}

fn main() {
    testgen::run(generate);
}
