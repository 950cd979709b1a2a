//! Deep and shallow deltas, with barges that pass over about as many moorings as they can reach.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A winding chain, and barges near its top that end near its tip: the longest walks down.
    FarDown,
    /// Any shallow tree, and barges that pass over few.
    Bushy,
    /// Full levels, and barges that pass over up to a whole subtree.
    Complete,
    /// A chain of left children, and barges that take the last mooring or just miss it.
    LastLeft,
    /// The same on a chain of right children.
    LastRight,
    /// A long trunk with side branches, and any barges.
    Straggly,
    /// A chain of right children, and barges near its tip: the longest searches for the start.
    NearTip,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[FarDown, Bushy, Complete, LastLeft, LastRight, Straggly, NearTip]);
    let count = gen.length(1, 12, 80_000);
    let form = match shape {
        FarDown => TreeShape::Zigzag,
        Bushy => TreeShape::Bushy,
        Complete => TreeShape::Complete,
        LastLeft => TreeShape::LeftChain,
        LastRight | NearTip => TreeShape::RightChain,
        Straggly => TreeShape::Straggly,
    };
    let tree = gen.tree(form, count);
    let mut sorted = gen.distinct(count, 0..=gen.scale(2, 20, 99_999));
    sorted.sort_unstable();
    let mut fees = vec![0; count];
    for (node, fee) in tree.in_order().into_iter().zip(sorted) {
        fees[node] = fee;
    }
    gen.tree_lines(&tree, &fees);

    let barges = gen.length(1, 6, 80_000);
    gen.line([barges]);
    for _ in 0..barges {
        let node = match shape {
            FarDown => gen.int(0..=count / 10),
            NearTip => count - 1 - gen.int(0..=count / 10),
            _ => gen.int(0..=count - 1),
        };
        let later = count - node;
        let taken = match shape {
            FarDown => gen.int(later * 2 / 5..=later * 3 / 5),
            Bushy => gen.int(0..=2),
            Complete => gen.int(0..=count / (node + 1)),
            LastLeft | LastRight => later - gen.int(0..=1),
            Straggly | NearTip => gen.int(0..=later),
        };
        gen.line([fees[node] as usize, taken]);
    }
}

fn main() {
    testgen::run(generate);
}
