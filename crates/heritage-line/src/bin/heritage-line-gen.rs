//! Deep and wide railways, on which the stations gain, lose, or do some of each.

use testgen::Gen;
use testgen::TreeShape::*;

fn generate(gen: &mut Gen) {
    let most = gen.scale(1, 9, 1_000_000_000);
    let (shape, lowest, highest) = gen.shape(&[
        (Zigzag, most / 2, most),
        (Straggly, -most, most),
        (Bushy, -most, most),
        (Complete, -most / 2, most),
        (Bushy, -most, -1),
        (LeftChain, -most, most),
        // The greatest total that the limits allow.
        (RightChain, most, most),
        // Every total is 0, which defeats a memo that takes 0 for "not computed".
        (Zigzag, 0, 0),
    ]);
    let count = gen.length(1, 10, 100_000);
    let tree = gen.tree(shape, count);
    let profits = gen.ints(count, lowest..=highest);
    gen.tree_lines(&tree, &profits);
}

fn main() {
    testgen::run(generate);
}
