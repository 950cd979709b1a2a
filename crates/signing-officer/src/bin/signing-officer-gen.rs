//! Orders whose sailors are close together, so that the signer is seldom the captain.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// The lower half of a chain is named: the most work for counting again.
    LowerHalf,
    /// A few sailors from one stretch, from left to right, of a shallow tree.
    Cluster,
    /// Two sailors anywhere on a long trunk with side branches.
    Pair,
    /// A cluster in full levels, among many badges that are not aboard.
    Stale,
    /// Only the last sailor of a chain is aboard, on the longest list: the deepest answer, and the
    /// most work for a search of the list at each sailor.
    Deepest,
    /// No badge is aboard.
    Nobody,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LowerHalf, Cluster, Pair, Stale, Deepest, Nobody]);
    let count = gen.length(1, 12, 60_000);
    let form = match shape {
        LowerHalf | Deepest => TreeShape::Zigzag,
        Cluster | Nobody => TreeShape::Bushy,
        Pair => TreeShape::Straggly,
        Stale => TreeShape::Complete,
    };
    let tree = gen.tree(form, count);
    let absent = match shape {
        Deepest => gen.length(1, 3, 299_999),
        Stale | Nobody => gen.length(1, 3, 30_000),
        _ => 0,
    };
    let badges = gen.distinct(count + absent, 0..=gen.scale(2, 20, 999_999));
    gen.tree_lines(&tree, &badges[..count]);

    let mut sailors: Vec<usize> = match shape {
        LowerHalf => (count / 2..count).collect(),
        Pair => gen.distinct(count.min(2), 0..=count - 1),
        Deepest => vec![count - 1],
        Nobody => Vec::new(),
        Cluster | Stale => {
            let width = count.min(count.isqrt() + 1);
            let (order, start) = (tree.in_order(), gen.int(0..=count - width));
            let chosen = gen.int(width.min(2)..=width.min(4));
            gen.distinct(chosen, start..=start + width - 1).iter().map(|&at| order[at]).collect()
        }
    };
    sailors.extend(count..count + absent);
    gen.shuffle(&mut sailors);
    gen.line([sailors.len()]);
    gen.line(sailors.into_iter().map(|sailor| badges[sailor]));
}

fn main() {
    testgen::run(generate);
}
