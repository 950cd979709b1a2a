//! Search trees of every shape, from which the root, a leaf, any node or nothing is sold.

use testgen::Gen;
use testgen::TreeShape::*;

#[derive(Clone, Copy)]
enum Sold {
    Root,
    /// The node that was added last, which is a leaf.
    Leaf,
    AnyNode,
    /// In a large tree, this is rarely the number of a node.
    AnyNumber,
}

fn generate(gen: &mut Gen) {
    use Sold::*;
    let (shape, sold) = gen.shape(&[
        (Zigzag, Leaf),
        (Bushy, Root),
        (Complete, Root),
        (Straggly, AnyNode),
        (Bushy, AnyNode),
        (LeftChain, AnyNode),
        (RightChain, AnyNode),
        (Bushy, AnyNumber),
    ]);
    let count = gen.length(0, 14, 10_000);
    let tree = gen.tree(shape, count);
    let most: i32 = gen.scale(7, 15, 1_000_000);
    let mut sorted = gen.distinct(count, -most..=most);
    sorted.sort_unstable();
    let mut numbers = vec![0; count];
    for (node, number) in tree.in_order().into_iter().zip(sorted) {
        numbers[node] = number;
    }

    let sold = match sold {
        Root if count > 0 => numbers[0],
        Leaf if count > 0 => numbers[count - 1],
        AnyNode if count > 0 => gen.pick(&numbers),
        _ => gen.int(-most..=most),
    };
    gen.tree_lines(&tree, &numbers);
    gen.line([sold]);
}

fn main() {
    testgen::run(generate);
}
